// The bundled campaign, from the choice of a class to the victory, by taps alone. It spoils the story.

import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { Hand } from './hand.js';
import { scenario } from './support/scene.js';
import { SCREENS } from './support/screens.js';
import { shows } from './support/wait.js';

/**
 * A server's dice cannot be seeded, and even a well-equipped hero loses to the Abbot now and then.
 * So the copy that is played differs in one number: the hero has too much health to fall.
 */
function copyWithSturdyHero() {
  const folder = mkdtempSync(join(tmpdir(), 'rushlight-campaign-'));
  after(() => rmSync(folder, { recursive: true }));
  cpSync(new URL('../../data/worlds/arrears', import.meta.url), join(folder, 'arrears'), { recursive: true });
  cpSync(new URL('action-worlds/gate.json', import.meta.url), join(folder, 'gate.json'));
  const path = join(folder, 'arrears', 'game.json');
  const bundled = readFileSync(path, 'utf8');
  const sturdy = bundled.replace(/("hero":\s*\{\s*"stats":\s*\{\s*"hp":\s*)\d+/, (_, before) => `${before}3000`);
  assert.notEqual(sturdy, bundled);
  writeFileSync(path, sturdy);
  return folder;
}

class Hero extends Hand {
  #page;

  constructor(player) {
    super(player);
    this.#page = player.page;
  }

  /** The name of the first button on show that a selector finds, if there is one. */
  #offered(selector) {
    return this.#page.evaluate((wanted) => {
      const button = [...document.querySelectorAll(wanted)].find((one) => one.checkVisibility());
      return button && (button.ariaLabel ?? button.innerText).replace(/\s+/g, ' ').trim();
    }, selector);
  }

  /** Sees out any fight, with a skill when one is ready, and then loots and learns. */
  async fights() {
    let fought = false;
    for (let blow; (blow = await this.#offered('#tactics .primary')); fought = true) {
      await this.pressesIn('#tactics', (await this.#offered('#tactics .skill[data-command]')) ?? blow);
    }
    if (!fought) return;
    await this.loots();
    if (await this.#offered('#bar [data-open="skills"]')) await this.presses('Learn', 'Learn: *', 'Dismiss');
  }

  async loots() {
    if (await this.#offered('#bar [data-command="loot"]')) await this.presses('Loot');
  }

  /** @param {string} route Such as "s 3e". */
  async goes(route) {
    for (const [, count, way] of route.matchAll(/(\d*)([a-z]+)/g)) {
      for (let step = 0; step < Number(count || 1); step += 1) {
        await this.walks(way);
        await this.fights();
      }
    }
  }

  async rests() {
    await this.presses('Actions', 'Rest');
    await this.fights();
  }

  /** @param {string} name */
  async attacks(name) {
    await this.handles(`Attack: ${name}`);
    await this.fights();
  }

  /** @param {string} text Part of a reply or of a class's name. */
  async answers(text) {
    const reply = await this.#page.locator('#choices button', { hasText: text }).innerText();
    await this.pressesIn('#choices', reply.replace(/\s+/g, ' ').trim());
  }
}

async function village(hero) {
  await hero.answers('Dyker');
  await hero.handles('Examine: bill');
  await hero.presses('Talk: Mrs Thrupp');
  await hero.answers('Consider it closed.');
  await hero.goes('n');
  await hero.presses('Shop', 'Buy: fencing maul*', 'Dismiss');
  await hero.handles('Equip: fencing maul');
  await hero.goes('s');
}

async function mere(hero) {
  await hero.goes('4s 2w');
  await hero.handles('Take: silver skate');
  await hero.goes('2e s e');
  await hero.handles('Options: Jinny', 'Give something…', 'silver skate');
  await hero.goes('w s w');
  await hero.rests();
}

/** The Duchess has the key, and makes for her wallow when she is hurt. She may bleed to death on the way. */
async function duchess(hero, player) {
  const has = async (button) => (await player.at(`.thing [aria-label="${button}"]`).count()) > 0;
  const stops = ['w', 's', 'w'];
  let followed = 0;
  while (!(await has('Drop: abbey key'))) {
    if (await has('Attack: the Duchess')) await hero.attacks('the Duchess');
    else await hero.goes(stops[followed++]);
    await hero.loots();
  }
  await hero.goes(['e', 'n', 'e'].slice(stops.length - followed).join(' '));
}

async function gatehouse(hero) {
  await hero.goes('e s');
  await hero.handles('Open: abbey gate');
  await hero.goes('s');
  await hero.handles('Take: everlasting rushlight');
  await hero.handles('Options: Brother Porter', 'Talk: Brother Porter');
  await hero.answers('(Fight.)');
  await hero.fights();
}

async function undercroft(hero) {
  await hero.goes('d s 6e n 5e s 11e');
  await hero.handles('Options: iron lever', 'Pull: iron lever');
  await hero.goes('5w 8s 4e 2n');
  await hero.rests();
  await hero.attacks('Brother Cellarer');
  await hero.goes('3n u');
}

async function abbey(hero) {
  await hero.goes('2n e');
  await hero.handles('Options: slim volume', 'Pull: slim volume');
  await hero.goes('e');
  await hero.handles('Take: old receipt');
  await hero.goes('2w 3n u');
  for (const bell of ['Great Tom', 'Little Joan', 'Gabriel']) await hero.handles(`Options: ${bell}`, `Ring: ${bell}`);
  await hero.goes('d e n');
  await hero.handles('Open: oak press', 'Take: bell clapper', 'Dismiss');
  await hero.handles('Equip: bell clapper');
  await hero.goes('s w 2s e');
  await hero.presses('Actions', 'Try something…', 'Say a word…', 'I', 'interest', 'Say: interest');
  await hero.goes('e');
  await hero.attacks('the Prior');
  await hero.rests();
  await hero.goes('2e');
  await hero.handles('Options: Abbot Odo', 'Talk: Abbot Odo');
  await hero.answers('(Fight.)');
  await hero.presses('Items', 'Use: old receipt');
  await hero.fights();
}

scenario(
  'the campaign can be won on a phone without typing',
  async (scene) => {
    const player = await scene.visit('/', SCREENS.phone);
    await player.entersAsGuest();
    const hero = new Hero(player);
    await hero.starts('Four Hundred Years in Arrears');
    for (const chapter of [village, mere, duchess, gatehouse, undercroft, abbey]) await chapter(hero, player);
    await player.reads('Victory!');
    await shows(player.at('#victory'), /Won: Four Hundred Years in Arrears\s+Time \d+ · Rank 1/);
  },
  { 'worlds.dir': copyWithSturdyHero(), 'worlds.start': 'gate' },
);
