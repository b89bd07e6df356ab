// Networks that fail without saying so, and tokens that must outlast them.

import assert from 'node:assert/strict';
import { FAILED_ATTEMPT, scenario } from './support/scene.js';
import { becomes, eventually, shows } from './support/wait.js';

const HOUR_MS = 3_600_000;
const TIMING_MARK = 6;

scenario('a silent cut is noticed, what was typed is given back, and what was missed is shown', async (scene) => {
  scene.expected = FAILED_ATTEMPT;
  scene.fakeClocks = true;
  const [ann, ben] = await scene.guestsInParty();
  await ann.types('chat Heard before.');
  await shows(ben.at('#chat-log'), 'Heard before.');
  await ben.types('say Arrived.');
  await ben.reads('You say, "Arrived."');
  await ben.stopsClock();

  ben.network.silence();
  await ben.types('say One.');
  await ben.types('say Two.');
  await ben.at('#chat-input').fill('Three.');
  await ben.page.keyboard.press('Enter');
  await ben.types('register Ben');
  await ben.page.keyboard.type('hunter22\n');
  await ann.types('chat Missed in chat.');
  await ann.types('say Missed aloud.');
  await ann.reads('You say, "Missed aloud."');
  await ben.page.clock.runFor(10_000);
  await shows(ben.at('#link'), 'Relighting');

  // The next attempt hangs too, and is given up.
  await becomes(() => ben.network.ignored, 1);
  ben.network.mend();
  await ben.ticksUntil('online');
  await shows(ben.at('#chat-log'), /^\S+ Heard before\.\s+\S+ Missed in chat\.$/);
  await ben.reads(/Missed in chat\.\s+\S+ says, "Missed aloud\."/);

  await ben.at('#password').press('Enter');
  assert.equal(await ben.at('#command').inputValue(), 'say One.');
  assert.equal(await ben.at('#chat-input').inputValue(), 'Three.');
  await ben.page.keyboard.press('Enter');
  assert.equal(await ben.at('#command').inputValue(), 'say Two.');
  await ann.reads('says, "One."');
  assert.deepEqual((await ann.at('body').innerText()).match(/One\.|Two\.|Three\./g), ['One.']);
  assert.ok(!(await ben.traces()).includes('hunter22'));

  // With nothing typed it is noticed too, and a reload knows what has been heard.
  await ben.reads('You say, "One."');
  ben.network.silence();
  await ann.types('chat Missed again.');
  await shows(ann.at('#chat-log'), 'Missed again.');
  await ben.page.clock.runFor(15_000);
  await shows(ben.at('#link'), 'Relighting');
  ben.network.mend();
  await ben.page.reload();
  await shows(ben.at('#chat-log'), /^\S+ Heard before\.\s+\S+ Missed in chat\.\s+\S+ Missed again\.$/);
});

scenario('neither a slow answer nor a throttled tab is taken for a cut', async (scene) => {
  scene.fakeClocks = true;
  const guest = await scene.visit();
  let connections = 0;
  let marks = 0;
  /** @type {(() => void)[] | null} As the server's own queue is, while it waits for a hash or its disk. */
  let queue = null;
  await guest.page.routeWebSocket('**/ws', (near) => {
    connections += 1;
    const far = near.connectToServer();
    near.onMessage((bytes) => (queue && bytes[2] !== TIMING_MARK ? queue.push(() => far.send(bytes)) : far.send(bytes)));
    far.onMessage((bytes) => {
      near.send(bytes);
      if (bytes[2] === TIMING_MARK) marks += 1;
    });
  });
  await guest.page.reload();
  await guest.entersAsGuest();
  await guest.stopsClock();

  queue = [];
  for (const wait of [
    () => guest.types('say Slowly.'),
    ...Array(3).fill(() => guest.page.clock.runFor(4000)),
    async () => {
      for (let minutes = 0; minutes < 4; minutes += 1) await guest.page.clock.fastForward(60_000);
    },
  ]) {
    const before = marks;
    await wait();
    await eventually(() => assert.ok(marks > before));
  }
  for (const send of queue) send();
  await guest.reads('You say, "Slowly."');
  assert.equal(connections, 1);
});

scenario('a guest is back as soon as their network or their tab is', async (scene) => {
  scene.expected = FAILED_ATTEMPT;
  scene.fakeClocks = true;
  const guest = await scene.visit();
  const name = await guest.entersAsGuest();
  await guest.stopsClock();

  guest.network.cut();
  await guest.is('waiting');
  guest.network.mend();
  await guest.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await guest.is('online');

  // An attempt is hanging when the network returns, and by the phone's clock the token is long dead.
  guest.network.cut();
  await guest.is('waiting');
  guest.network.silence();
  await guest.page.clock.fastForward(500 * HOUR_MS);
  await becomes(() => guest.network.ignored, 1);
  guest.network.mend();
  await guest.page.evaluate(() => dispatchEvent(new Event('online')));
  await guest.is('online');
  assert.equal(await guest.at('.who b').innerText(), name);
});

scenario('a guest comes back though the answer to their token is lost', async (scene) => {
  // The second of two quick reloads may cut off the first one's fetch of the labels.
  scene.expected = new RegExp(`${FAILED_ATTEMPT.source}|^TypeError: Failed to fetch`);
  const guest = await scene.visit();
  const name = await guest.entersAsGuest();
  guest.network.dropAt = 'Char.Login.Token';
  await guest.page.reload();
  await becomes(() => guest.network.dropAt, '');
  await shows(guest.at('.who b'), name);
  await guest.page.reload();
  await guest.page.reload();
  await shows(guest.at('.who b'), name);
});

scenario(
  'a token that is put off by a limit is kept, and tried again',
  async (scene) => {
    scene.expected = FAILED_ATTEMPT;
    const guest = await scene.visit();
    const name = await guest.entersAsGuest();
    await guest.page.reload();
    await shows(guest.at('#link'), 'Too many logins');
    // A new process has counted none.
    await scene.server.restartInPlace();
    await shows(guest.at('.who b'), name);
    await guest.is('online');
  },
  { 'limits.logins_per_minute': 1 },
);
