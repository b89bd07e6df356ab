import assert from 'node:assert/strict';
import { scenario } from './support/scene.js';
import { becomes, eventually, shows } from './support/wait.js';

scenario('things, replies and exits answer to clicks, and the map follows', async (scene) => {
  const guest = await scene.visit();
  await guest.entersAsGuest();
  await shows(guest.at('#here'), /pebble\s+×2/);
  await guest.button('Take: pebble').click();
  await shows(guest.at('#carried'), 'pebble');
  await guest.button('Drop: pebble').click();
  await shows(guest.at('#carried'), 'Nothing');

  await guest.button('Talk: ferryman').click();
  await guest.button('2 How deep is it?').click();
  await guest.reads('Deep enough, he says.');
  await becomes(() => guest.at('#choices button').count(), 0);

  await shows(guest.at('#exits'), /east\s+locked/);
  await guest.button('north').click();
  await guest.isIn('Lane');
  const mapped = async () => (await guest.at('#map title').allTextContents()).sort();
  await becomes(mapped, ['Lane', 'Quay']);
  await guest.at('#exits [data-command="south"]').click();
  await guest.isIn('Quay');

  await guest.page.reload();
  await becomes(mapped, ['Lane', 'Quay']);
});

scenario('speech stays one line of prose, however it is spaced and however long', async (scene) => {
  const [ann, ben] = await scene.partyOfTwo();
  await ben.types('say Two  spaces.');
  await shows(ann.at('#story .prose').last(), /Two +spaces/);
  await ben.types(`say ${'a'.repeat(486)}`);
  await ben.types('say Next.');
  await shows(ann.at('#story .prose').last(), /^Ben says, "Next\."$/);
});

scenario('the story follows new lines, unless the player has scrolled back', async (scene) => {
  const [ann, ben] = await scene.partyOfTwo();
  const fromEnd = () => ann.at('#story').evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight);
  const atEnd = () => eventually(async () => assert.ok((await fromEnd()) < 2));
  await ann.types('commands');
  await ann.types('help');
  await ann.types(`say ${'long '.repeat(300)}end`);
  await shows(ann.at('#story .prose'), /^You say, "(long ){300}end"$/m);
  await atEnd();

  await ann.page.keyboard.press('PageUp');
  await ben.types('say Anyone there?');
  await ann.reads('Anyone there?');
  await ann.page.evaluate(() => new Promise(requestAnimationFrame));
  assert.ok((await fromEnd()) > 100);
  await ann.types('look');
  await atEnd();
});
