import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { PASSWORD } from './support/player.js';
import { onEachScreen, scenario } from './support/scene.js';
import { becomes, eventually, shows } from './support/wait.js';

const WARREN = { 'worlds.dir': fileURLToPath(new URL('map-worlds', import.meta.url)), 'worlds.start': 'warren' };
const GERMAN = 'Schleusenwärterwohnungsgemeinschaftswaschküche am Mühlengraben';
const BULGARIAN = 'Широкообхватното водохранилище на шлюзовия надзирател';
const FINGER = 44;

async function openMap(player) {
  if (player.touch) await player.presses('#tabs [data-drawer="map"]');
  await player.at('.map-room').first().waitFor();
}

async function guestAtMap(scene) {
  const guest = await scene.visit();
  await guest.entersAsGuest();
  await openMap(guest);
  return guest;
}

/** @param {Record<string, string>[]} steps Each direction in turn, and where it should lead. */
async function walk(player, ...steps) {
  for (const [way, place] of steps.flatMap(Object.entries)) {
    await player.types(way);
    await player.isIn(place);
  }
}

const room = (player, name) => player.at('.map-room').filter({ has: player.at(`title:text-is("${name}")`) });
const tile = (player, offset) => player.at(`.map-tile[data-at="${offset}"]`);
const roomNames = async (player) => (await player.at('.map-room title').allTextContents()).sort();

/** What an eye would make of each line: the boxes that it touches on the screen or names by number, and its signs. */
const linksSeen = (player) =>
  player.page.evaluate(() => {
    const nameAt = (line, index) => {
      const { x, y } = line.points[index].matrixTransform(line.getScreenCTM());
      const touched = [...document.querySelectorAll('.map-room .map-box')].find((box) => {
        const { left, right, top, bottom } = box.getBoundingClientRect();
        return x > left - 1 && x < right + 1 && y > top - 1 && y < bottom + 1;
      });
      return touched?.previousSibling.textContent.slice(0, 12);
    };
    const read = (link) => {
      const line = link.querySelector('.map-line:not(.verge)');
      const tag = link.textContent;
      const badge = tag && [...document.querySelectorAll('.map-badges .numbered')].find((one) => one.textContent === tag);
      const tagged = badge && document.querySelector(`.map-room[data-num="${badge.parentNode.dataset.num}"] title`);
      const ends = [nameAt(line, 0), tagged?.textContent ?? (tag || nameAt(line, line.points.length - 1))];
      const joint = link.querySelector('.map-arrow') ? ' > ' : line.matches('.stairs') ? ' ^ ' : ' - ';
      const door = link.querySelector('.map-door')?.classList[1];
      return (joint === ' > ' || tag === '?' ? ends : ends.sort()).join(joint) + (door ? ` (${door})` : '');
    };
    return [...new Set([...document.querySelectorAll('.map-link')].map(read))].sort();
  });

/** The tiles as rows of text, in the signs of the `map` command. A remembered floor is a comma. */
const tilesSeen = (player) =>
  player.at('.map-view .map-tile').evaluateAll((tiles) => {
    const signs = { '.you': '@', '.foe': '!', '.someone': '&', '.thing': '*', '.up': '<' };
    const grounds = { '.wall': '#', '.water': '~', '.chasm': ':', '.shut': '+', '.open': '/', '.remembered': ',' };
    const cells = tiles.map((drawn) => {
      const sign = Object.entries(signs).find(([selector]) => drawn.querySelector(selector))?.[1];
      const ground = Object.entries(grounds).find(([selector]) => drawn.matches(selector))?.[1] ?? '.';
      return [...drawn.dataset.at.split(',').map(Number), sign ?? drawn.querySelector('.map-letter')?.textContent ?? ground];
    });
    const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
    const rows = [];
    for (const [x, y, sign] of cells) rows[y - top] = (rows[y - top] ?? '').padEnd(x - left) + sign;
    return rows;
  });

async function assertFingerSized(player, selector) {
  const sides = await player.at(selector).evaluateAll((targets) =>
    targets.flatMap((target) => [target.getBoundingClientRect().width, target.getBoundingClientRect().height]),
  );
  assert.ok(sides.length > 0 && Math.min(...sides) > (player.touch ? FINGER : 24) - 0.5, `${selector}: ${sides}`);
}

/** Drags something to the left with a finger or the mouse, and checks that it has followed. */
async function dragLeft({ page, touch }, target) {
  const before = await target.boundingBox();
  const [from, to] = [20, -10].map((offset) => ({ x: before.x + offset, y: before.y + 20 }));
  if (touch) {
    const screen = await page.context().newCDPSession(page);
    for (const [type, ...touchPoints] of [['touchStart', from], ['touchMove', to], ['touchEnd']]) {
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  } else {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
  }
  await eventually(async () => assert.ok(Math.abs(before.x - 30 - (await target.boundingBox()).x) < 2));
}

onEachScreen(
  'rooms that fit no grid are all drawn, joined as their exits are, and named within their boxes',
  async (scene) => {
    const guest = await guestAtMap(scene);
    await becomes(() => roomNames(guest), ['Gallery', 'Hall', 'Kitchen', GERMAN, 'Snug', BULGARIAN]);
    const badgesOf = async (name) => guest.at(`.map-badges[data-num="${await room(guest, name).getAttribute('data-num')}"]`);
    const marksIn = async (name) =>
      (await badgesOf(name)).locator('.map-mark').evaluateAll((marks) => marks.map(({ classList }) => classList[1]));
    assert.deepEqual(await Promise.all(['Gallery', 'Kitchen', GERMAN].map(marksIn)), [['someone'], ['thing'], ['foe']]);

    await dragLeft(guest, room(guest, 'Kitchen'));
    await walk(guest, { u: '<b>Attic</b>', d: 'Hall', e: 'Kitchen', w: 'Hall', n: 'Gallery' }, { s: 'Hall' });
    await becomes(() => linksSeen(guest), [
      '<b>Attic</b> ^ Hall',
      'Dairy - ?',
      'Dairy - Gallery',
      'Gallery - Hall',
      'Hall - ? (locked)',
      'Hall - Kitchen',
      'Hall - Snug',
      'Hall ^ ?',
      'Kitchen - Pantry',
      'Kitchen - Schleusenwär',
      'Snug - Широкообхват',
    ]);
    assert.doesNotMatch(await guest.at('#story').textContent(), /go to/, 'a drag is not a press');

    // Nothing leads back from the Pit, yet the way there stays on the map.
    await walk(guest, { n: 'Gallery', e: 'Dairy' }, { n: 'Chute', w: 'Pit' });
    await becomes(() => guest.at('.map-room').count(), 11);
    const beyond = (await linksSeen(guest)).filter((link) => /Chute|Pit/.test(link));
    assert.deepEqual(beyond, ['Chute > Pit', 'Dairy > Chute', 'Pit - Pit']);
    assert.deepEqual(await marksIn(GERMAN), []);
    assert.equal(await room(guest, GERMAN).locator('.remembered').count(), 1);

    const overflowing = await guest.at('.map-name').evaluateAll((lines) =>
      lines.flatMap((line) => {
        const [text, box] = [line, line.parentNode.querySelector('.map-box')].map((one) => one.getBoundingClientRect());
        const fits = text.left >= box.left && text.right <= box.right && text.top >= box.top && text.bottom <= box.bottom;
        return fits ? [] : [line.textContent];
      }),
    );
    assert.deepEqual(overflowing, []);
    assert.match((await room(guest, BULGARIAN).locator('text').allTextContents()).join(' '), /^Широко.*…$/);
    await assertFingerSized(guest, '.map-room .map-box, .map-tools button:visible');
  },
  WARREN,
);

onEachScreen(
  'a tile level shows what is in sight and what is remembered, and nothing else',
  async (scene) => {
    const guest = await guestAtMap(scene);
    // The stairs are unexplored, so a press on their end takes one step.
    await guest.presses('.map-step[data-command="down"]');
    await becomes(() => tilesSeen(guest), ['######', '#.&.!#', '#@...+', '#*~:.#', '######']);
    assert.equal(await tile(guest, '1,2').getAttribute('data-command'), null, 'the hidden door is a wall');
    await assertFingerSized(guest, '.map-view .map-tile[data-command]');

    for (const steps of [1, 2, 3, 4, 5, 6]) {
      await guest.types('e');
      await tile(guest, `${-steps},0`).locator('.up').waitFor();
    }
    // The first rat is out of sight, and so off the map.
    await becomes(() => tilesSeen(guest), ['############', '#.&.,#.....#', '#<.../.@A.!#', '#*~:,#.....#', '############']);

    await guest.presses(guest.button('Legend'));
    await shows(guest.at('.map-legend'), /in sight\s+remembered[^]*foe[^]*wall/);
    await guest.types('set language de');
    await shows(guest.at('.map-legend'), /in Sicht\s+bekannt[^]*Gegner[^]*Wand/);
  },
  WARREN,
);

onEachScreen(
  'a press asks to walk to that place, from the large map too',
  async (scene) => {
    const guest = await scene.visit();
    let sent = '';
    guest.page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => (sent += payload)));
    await guest.page.reload();
    await guest.is('online');
    await guest.entersAsGuest();
    await openMap(guest);

    const kitchen = room(guest, 'Kitchen');
    const { x, width } = await kitchen.boundingBox();
    await guest.at('.map-view').press('ArrowRight');
    await eventually(async () => assert.ok((await kitchen.boundingBox()).x < x - 50));
    await guest.presses(guest.button('Zoom out'));
    await eventually(async () => assert.ok((await kitchen.boundingBox()).width < width * 0.8));
    await guest.presses(guest.button('Enlarge the map'));
    await shows(guest.at('#large-map'), 'one way only');
    await guest.presses(guest.button('Close the large map'));
    await guest.presses(guest.button('Enlarge the map'));
    const num = await kitchen.getAttribute('data-num');
    await guest.presses(kitchen);
    await guest.reads('go to Kitchen');
    await guest.at('#map .map-view').waitFor();
    await becomes(() => sent.match(/go to .*/g), [`go to #${num}`]);
  },
  WARREN,
);

onEachScreen(
  'a press on a room or a tile walks there',
  async (scene) => {
    const guest = await guestAtMap(scene);
    await walk(guest, { e: 'Kitchen' });
    await guest.presses(guest.button('Enlarge the map'));
    await guest.presses(room(guest, 'Gallery'));
    await guest.isIn('Gallery');

    await walk(guest, { s: 'Hall', d: 'Foot of the Stair' });
    await guest.presses(tile(guest, '3,0'));
    await guest.reads('go 3 east');
    await tile(guest, '-3,0').locator('.up').waitFor();
  },
  WARREN,
);

scenario(
  'the map is the same after a reload and in another browser, and nobody else has it',
  async (scene) => {
    const ann = await scene.visit();
    await ann.registers('Ann');
    await walk(ann, { n: 'Gallery', e: 'Dairy', w: 'Gallery', s: 'Hall' });
    const links = await eventually(async () => {
      const seen = await linksSeen(ann);
      assert.ok(seen.includes('Hall - ? (locked)') && seen.includes('Dairy > Chute'), String(seen));
      return seen;
    });
    await ann.page.reload();
    await becomes(() => linksSeen(ann), links);

    const elsewhere = await scene.visit();
    await elsewhere.answers('Name:', 'Ann');
    await elsewhere.answers('Password:', PASSWORD);
    await becomes(() => linksSeen(elsewhere), links);
    await becomes(() => roomNames(ann), []);
    assert.ok(!(await roomNames(await guestAtMap(scene))).includes('Dairy'));
  },
  WARREN,
);
