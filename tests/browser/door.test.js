// The login page.

import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { FAILED_ATTEMPT, onEachScreen, scenario } from './support/scene.js';
import { becomes, shows } from './support/wait.js';

const story = (player) => player.at('#story').innerText();

onEachScreen("the door speaks once, in the reader's language, and is back after a restart", async (scene) => {
  scene.expected = FAILED_ATTEMPT;
  const guest = await scene.visit('/', { locale: 'es-ES' });
  await shows(guest.at('#prompt'), 'Nombre:');
  await shows(guest.at('#door'), /Entrar como invitado\s+O escribe abajo un nombre/);
  assert.equal(await story(guest), '');
  await guest.at('#language').selectOption('bg');
  await shows(guest.at('#prompt'), 'Име:');
  assert.equal(await story(guest), '');

  await scene.server.stop();
  await guest.is('waiting');
  await scene.server.start();
  await shows(guest.at('#prompt'), 'Име:');
  assert.equal(await story(guest), '');

  const reopened = guest.page.waitForEvent('websocket');
  await scene.server.restartInPlace();
  await reopened;
  await guest.entersAsGuest();
  await guest.isIn('Quay');
});

onEachScreen(
  'the door has the name of its server, and offers only the ways in that it has',
  async (scene) => {
    const visitor = await scene.visit();
    await shows(visitor.at('#door'), /^Eel Pie\s.*\sGive your name below, and wipe your boots\.$/s);
    assert.doesNotMatch(await visitor.at('body').innerText(), /guest/i);
  },
  { 'accounts.guests': 'off', 'accounts.registration': 'closed', 'server.name': 'Eel Pie' },
);

onEachScreen('an invitation survives a full stop, and a dead one is dropped', async (scene) => {
  const host = await scene.visit('/join/AAAAAA');
  await host.entersAsGuest();
  await host.reads('No party has that code.');
  await becomes(() => host.page.url(), `${host.origin}/`);
  assert.equal(await host.at('#invitation').isVisible(), false);

  await host.types('play cellar');
  const path = await host.partyPath();
  const friend = await scene.visit(`${path}.`);
  await shows(friend.at('#invited'), `party ${path.slice(-6)}.`);
  await friend.entersAsGuest();
  await friend.isIn('Steps');
});

scenario(
  "the door shows the operator's banner once, and stays shut after a login that took too long",
  async (scene) => {
    const visitor = await scene.visit();
    const timesOut = async () => {
      await visitor.is('offline');
      assert.match(await story(visitor), /^Mind the eels\.\s+Logging in took too long\. Goodbye\.$/);
    };
    await timesOut();
    await visitor.presses('#reconnect');
    await timesOut();
  },
  { 'limits.login_seconds': 2, 'server.banner': fileURLToPath(new URL('support/banner.txt', import.meta.url)) },
);
