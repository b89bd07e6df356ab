// What is written can be read: it is on the screen, or there is a sign of it.

import assert from 'node:assert/strict';
import { PASSWORD } from './support/player.js';
import { onEachScreen, scenario } from './support/scene.js';
import { LANDSCAPE } from './support/screens.js';
import { becomes, eventually, shows } from './support/wait.js';

const BUNDLED = { 'worlds.bundled': 'on', 'worlds.start': 'town' };

/** All of it is on the screen, and none of it is cut off by its own box or one around it. */
const isInSight = (locator) =>
  eventually(async () => {
    const share = await locator.evaluate(
      (element) =>
        new Promise((resolve) => {
          const whole = element.scrollWidth <= element.clientWidth + 1;
          new IntersectionObserver(([seen]) => resolve(whole && seen.isIntersecting ? seen.intersectionRatio : 0)).observe(element);
        }),
    );
    assert.ok(share > 0.97, `${share} of ${locator} is in sight`);
  });

const scrollsBack = (log) =>
  eventually(async () => {
    const top = await log.evaluate(async (element) => {
      element.scrollTop = 0;
      for (let frames = 0; frames < 2; frames += 1) await new Promise(requestAnimationFrame);
      return element.scrollTop;
    });
    assert.equal(top, 0);
  });

onEachScreen(
  'party chat is seen, or counted',
  async (scene) => {
    const ann = await scene.visit();
    await ann.entersAsGuest();
    await ann.types('party create');
    const ben = await scene.visit(await ann.partyPath());
    await ben.entersAsGuest();
    await becomes(() => ann.at('.member').count(), 2);
    const latest = ann.at('#chat-log p').last();

    await ben.types(`chat ${'Far '.repeat(150)}`);
    await ben.types('chat Near.');
    if (ann.touch) {
      await shows(ann.at('#tabs [data-drawer="chat"]'), '2');
      assert.match(await ann.page.title(), /^\(2\) /);
      await ann.presses('#tabs [data-drawer="chat"]');
    }
    await shows(latest, 'Near.');
    await isInSight(latest);
    await becomes(() => ann.at('#chat-count').getAttribute('hidden'), '');

    await scrollsBack(ann.at('#chat-log'));
    await ben.types('chat Below.');
    await isInSight(ann.button('1 unread ↓'));
    await ann.presses('#chat-more');
    await isInSight(latest);
    await ann.at('#chat-more').waitFor({ state: 'hidden' });
    assert.doesNotMatch(await ann.page.title(), /^\(/);
  },
  BUNDLED,
);

onEachScreen('the story follows through resizes, and says when there is more below', async (scene) => {
  const [ann, ben] = await scene.guestsInParty();
  const latest = ann.at('#story > :last-child');
  const hears = async (words) => {
    await ben.types(`say ${words}`);
    await shows(latest, words);
  };
  for (let lines = 0; lines < 4; lines += 1) await ann.types(`say ${'long '.repeat(150)}`);
  await becomes(() => ann.at('#story p:has-text("You say")').count(), 4);
  await hears('Short.');

  const own = ann.page.viewportSize();
  for (const size of [{ width: 340, height: 500 }, { width: 900, height: 520 }, LANDSCAPE, { width: 1500, height: 800 }, own]) {
    await ann.page.setViewportSize(size);
    await isInSight(latest);
    await hears(`At ${size.width}.`);
    await isInSight(latest);
  }

  await scrollsBack(ann.at('#story'));
  await hears('Down here.');
  await ann.presses('#more');
  await isInSight(latest);
  await ann.at('#more').waitFor({ state: 'hidden' });
});

onEachScreen(
  'level, gold, an answer and its replies can all be read, upright and sideways',
  async (scene) => {
    const guest = await scene.visit();
    await guest.entersAsGuest();
    await guest.types('play arrears');
    await guest.presses(guest.button('3 Chandler'));
    if (guest.touch) await guest.presses('#tabs [data-drawer="things"]');
    await guest.types('talk to thrupp');
    await shows(guest.at('.who small'), /Level 1 · \d+ gold/);

    for (const size of [guest.page.viewportSize(), LANDSCAPE]) {
      await guest.page.setViewportSize(size);
      await isInSight(guest.at('#story p:has-text("Four thousand eels")'));
      assert.equal(await guest.at('#choices button').count(), 4);
      for (const part of await guest.at('#choices button, .who > *, .vital b, #command').all()) await isInSight(part);
    }
  },
  BUNDLED,
);

onEachScreen('a reload brings the page back as it was, and only for its player', async (scene) => {
  const [ann, ben] = await scene.partyOfTwo();
  await ann.types('chat Remember me.');
  await becomes(() => ben.at('#chat-log p').count(), 1);
  await ben.types('help');
  await ben.types('say Before.');
  await ben.reads('You say, "Before."');
  await ben.at('#command').fill('half a li');
  const drawn = (selector) =>
    ben.at(selector).evaluateAll((lines) =>
      lines.map((line) => [line, ...line.children].map((part) => `${part.localName}.${part.className} ${part.textContent}`).join()),
    );
  const [story, chat] = [await drawn('#story p'), await drawn('#chat-log p')];
  assert.match(story.join(), /p\.heading.*kbd\./);

  await ben.page.reload();
  await ben.is('online');
  const after = await drawn('#story p');
  assert.deepEqual(after.slice(0, story.length), story);
  assert.ok(after.slice(story.length).includes('p.heading Steps,span.title Steps'));
  await isInSight(ben.at('#story > :last-child'));
  assert.deepEqual(await drawn('#chat-log p'), chat);
  assert.equal(await ben.at('#chat-count').textContent(), ben.touch ? '1' : '0');
  assert.equal(await ben.at('#command').inputValue(), 'half a li');
  await ben.at('#command').press('ArrowUp');
  assert.equal(await ben.at('#command').inputValue(), 'say Before.');
  assert.match(await ben.stored(), /Remember me/);
  assert.ok(!(await ben.stored()).includes(PASSWORD));

  await ben.returnsTooLate();
  assert.doesNotMatch(await ben.traces(), /Remember me|Before|half a li/);
});

scenario('what a tab keeps is bounded, and leaves out a one-time password', async (scene) => {
  const { page } = await scene.visit();
  const kept = await page.evaluate(async () => {
    const { Story } = await import('/story.js');
    const { revealsSecret } = await import('/secrets.js');
    const story = new Story();
    for (let lines = 0; lines < 1000; lines += 1) story.warn('x'.repeat(400));
    for (const [line, answer] of [['resetpassword ann', 'hunter22'], ['look', 'Wet stones.']]) {
      story.echo(line, revealsSecret(line));
      story.write([{ text: answer, style: '' }]);
    }
    return JSON.stringify(story.snapshot());
  });
  assert.ok(kept.length > 50_000 && kept.length < 61_000, `${kept.length} characters`);
  assert.match(kept, /Wet stones/);
  assert.doesNotMatch(kept, /hunter22/);
});
