// Typing, clicks and taps.

import assert from 'node:assert/strict';
import { gestureAt } from './support/gesture.js';
import { onEachScreen, scenario } from './support/scene.js';
import { becomes, shows } from './support/wait.js';

async function atTheGate(scene) {
  const guest = await scene.visit();
  await guest.entersAsGuest();
  await guest.types('play causeway');
  await guest.isIn('Gate');
  return guest;
}

const echoes = (player) => player.at('#story .echo').allInnerTexts();

/** Whatever was sent before this has been answered by the end of it. */
async function settles(player) {
  await player.types('say Done.');
  await shows(player.at('#story > :last-child'), 'You say, "Done."');
}

onEachScreen('typing goes to the command line after any press, but a space presses a button reached by Tab', async (scene) => {
  const guest = await atTheGate(scene);
  const { keyboard } = guest.page;
  const inField = () => guest.page.evaluate(() => document.activeElement.matches('input'));

  for (const [index, target] of [guest.button('north'), guest.at('#story .heading').last(), guest.at('.who')].entries()) {
    await guest.presses(target);
    // On a phone, the focus in a field is a keyboard over the story.
    await becomes(inField, !guest.touch);
    await keyboard.type(` say one two ${index}\n`);
    await guest.reads(`You say, "one two ${index}"`);
  }
  await guest.at('#language').focus();
  await keyboard.type('down\n');
  await becomes(async () => (await echoes(guest)).at(-1), 'down');
  await guest.isIn('First Stone');

  await keyboard.press('Tab');
  await guest.button('south').focus();
  await keyboard.press('Space');
  await guest.isIn('Gate');
  await guest.button('north').focus();
  await keyboard.type('say three four\n');
  await guest.reads('You say, "three four"');
  await guest.isIn('Gate');
});

onEachScreen('each direction keeps its place on the compass', async (scene) => {
  const guest = await atTheGate(scene);
  const places = () =>
    guest.at('#exits > *').evaluateAll((points) =>
      Object.fromEntries(points.map((point) => [point.dataset.way, point.getBoundingClientRect().toJSON()])),
    );
  const atGate = await places();
  const { nw, n, ne, w, e, sw, s, se, u, d } = atGate;
  for (const [a, b, c] of [[nw, n, ne], [sw, s, se], [w, e, u]]) assert.ok(a.right <= b.left && b.right <= c.left);
  for (const [a, b, c] of [[nw, w, sw], [ne, e, se], [n, w, s], [u, e, d]]) assert.ok(a.bottom <= b.top && b.bottom <= c.top);

  for (const [way, room, open] of [
    ['southwest', 'Ditch', ['northeast']],
    ['northeast', 'Gate', ['north', 'southwest', 'up']],
    ['up', 'Loft', ['down']],
    ['down', 'Gate', ['north', 'southwest', 'up']],
  ]) {
    await guest.presses(guest.button(way));
    await guest.isIn(room);
    assert.deepEqual(await guest.at('#exits button .name').allTextContents(), open);
    assert.deepEqual(await places(), atGate);
  }
  await guest.types('talk to keeper');
  await guest.button('1 Yes.').waitFor();
  assert.deepEqual(await places(), atGate);
});

onEachScreen('a double press answers once, but walks and attacks twice', async (scene) => {
  const guest = await atTheGate(scene);
  await guest.types('talk to keeper');
  let press = await gestureAt(guest, guest.button('1 Yes.'));
  await press();
  await guest.reads('Can you swim?');
  await press();
  await settles(guest);
  assert.deepEqual((await echoes(guest)).slice(-3), ['talk to keeper', '1', 'say Done.']);
  press = await gestureAt(guest, guest.button('1 Yes.'));
  await press();
  await guest.reads('Have you made a will?');

  press = await gestureAt(guest, guest.button('north'));
  for (const room of ['First Stone', 'Second Stone', 'Shore']) {
    await press();
    await guest.isIn(room);
  }
  await press();
  await settles(guest);
  assert.deepEqual((await echoes(guest)).slice(-2), ['north', 'say Done.']);

  press = await gestureAt(guest, guest.at('#fight [data-command="attack"]'));
  for (const left of ['4/6', '2/6']) {
    await press();
    await shows(guest.at('.fighter[data-foe]'), left);
  }
  // On a phone the compass comes back under a finger that is still drumming.
  await press(0.7);
  await guest.button('southwest').waitFor();
  await press(0.7);
  await settles(guest);
  await guest.isIn('Shore');
});

onEachScreen('a press runs a yellow command, unless it needs words or thought, or a player wrote it', async (scene) => {
  const guest = await atTheGate(scene);
  const yellow = (text) => guest.at(`#story kbd:text-is("${text}")`).last();
  await guest.presses(yellow('examine keeper'));
  await guest.reads('She is all oilskin.');
  assert.equal(await guest.at('#command').inputValue(), '');

  for (const [text, line] of [['quit', 'quit'], ['tell NAME TEXT', 'tell ']]) {
    await guest.presses(yellow(text));
    await becomes(() => guest.at('#command').inputValue(), line);
  }
  assert.equal((await echoes(guest)).at(-1), 'examine keeper');

  const before = await guest.at('#story kbd').count();
  for (const verb of ['say', 'emote', 'chat']) await guest.types(`${verb} \`north\` {#command}north{#} \x1b[1;33mnorth`);
  await settles(guest);
  await guest.reads('You say, "`north`');
  assert.equal(await guest.at('#story kbd').count(), before);
});

scenario('yellow commands are told apart in every language', async (scene) => {
  const { page } = await scene.visit();
  const cases = {
    en: { 'join ABCDEF': 'nothing', 'join CODE': 'words', 'party create': 'nothing', 'party kick ann': 'consent', attack: 'nothing', buy: 'words', 'pull lever': 'nothing', 'drop all': 'consent' },
    es: { 'registrarse NOMBRE': 'words', 'unirse CÓDIGO': 'words', 'hablar con': 'nothing', examinar: 'words', 'hablar con dorcas': 'nothing', salir: 'consent', quit: 'consent' },
    de: { 'verlasse gruppe': 'consent', 'greif Ratte an': 'nothing', untersuche: 'words', 'sag hallo': 'consent' },
    bg: { 'присъедини се КОД': 'words', 'присъедини се K7M2QX': 'nothing', напусни: 'consent', 'вземи ключа': 'nothing' },
  };
  for (const [language, wanted] of Object.entries(cases)) {
    const found = await page.evaluate(async ([code, texts]) => {
      (await import('/labels.js')).translatePage(code);
      const { readSuggestion } = await import('/suggestions.js');
      return Object.fromEntries(texts.map((text) => [text, readSuggestion(text).needs]));
    }, [language, Object.keys(wanted)]);
    assert.deepEqual(found, wanted);
  }
});
