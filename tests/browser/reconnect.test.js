import assert from 'node:assert/strict';
import { PASSWORD } from './support/player.js';
import { FAILED_ATTEMPT, scenario } from './support/scene.js';
import { becomes, eventually, shows } from './support/wait.js';

/** Waits until the player has been let back in that many times. */
async function isBack(player, times = 1) {
  await becomes(() => player.at('#story p:has-text("You pick up where you left off.")').count(), times);
  await player.is('online');
}

/** The host leads, and has cast the only vote. */
async function assertVoteStands(host, friend) {
  const name = await host.at('.who b').innerText();
  for (const player of [host, friend]) {
    assert.equal(await player.at('#room-name').textContent(), 'Steps');
    assert.match(await player.at('#exits').innerText(), /north\s+1 of 2/);
    assert.match(await player.at(`.member:has(b:has-text("${name}"))`).innerText(), /leads.*north/s);
  }
}

scenario(
  'a player comes back by themselves after a drop, and after a reload',
  async (scene) => {
    scene.expected = FAILED_ATTEMPT;
    const [ann, ben] = await scene.partyOfTwo();
    await ben.button('Take: candle').click();
    await shows(ben.at('#carried'), 'candle');

    ben.network.cut();
    await shows(ben.at('#link'), 'Relighting');
    await shows(ann.at('.member:has-text("Ben")'), 'disconnected');
    await ben.types('say I am back');
    await eventually(() => assert.ok(ben.network.refused > 0));
    ben.network.mend();
    await isBack(ben);
    // What could not be sent is still in the field.
    await ben.page.keyboard.press('Enter');
    await ann.reads('Ben says, "I am back"');
    await becomes(() => ann.at('.member[data-state="present"]').count(), 2);

    await ben.page.reload();
    await isBack(ben, 2);
    await ben.isIn('Steps');
    await shows(ben.at('#carried'), 'candle');
    assert.ok(!(await ben.stored()).includes(PASSWORD));
  },
  { 'game.grace_seconds': 0 },
);

scenario('a fight goes on after a restart in place, for a guest too', async (scene) => {
  scene.expected = FAILED_ATTEMPT;
  const guest = await scene.visit();
  const name = await guest.entersAsGuest();
  await guest.types('play cellar');
  await guest.types('north');
  await guest.button('Attack').click();
  await shows(guest.at('.fighter[data-foe]'), '2/4');

  await scene.server.restartInPlace();
  await guest.reads('The server is restarting');
  await isBack(guest);
  assert.equal(await guest.at('.who b').innerText(), name);
  await guest.button('Attack').click();
  await guest.reads('Victory!');
});

scenario('after a stop and a start an account is back in its game, and a guest is at the door', async (scene) => {
  scene.expected = FAILED_ATTEMPT;
  const ann = await scene.visit();
  await ann.registers('Ann');
  await ann.types('play cellar');
  await ann.types('west');
  await ann.isIn('Nook');
  const guest = await scene.visit();
  await guest.entersAsGuest();
  await guest.types('say My secret.');
  await guest.reads('You say, "My secret."');

  await scene.server.stop();
  await shows(ann.at('#link'), 'Relighting');
  await scene.server.start();
  await isBack(ann);
  await ann.button('east').click();
  await ann.isIn('Steps');

  await shows(guest.at('#prompt'), 'Name:');
  assert.doesNotMatch(await guest.stored(), /token/);
  assert.doesNotMatch(await guest.traces(), /My secret|Wet stones/);
  await guest.entersAsGuest();
  await guest.isIn('Quay');
});

scenario('a page whose hero is taken over elsewhere does not take it back', async (scene) => {
  const first = await scene.visit();
  await first.registers('Ann');
  const second = await scene.visit();
  await second.answers('Name:', `connect ann ${PASSWORD}`);
  await first.reads('You have logged in from somewhere else');
  await first.is('offline');
  assert.doesNotMatch(await first.traces(), /token|Ann|Wet stones/);
  await second.button('north').click();
  await second.isIn('Lane');
});

scenario('a vote and the lead outlast a reload', async (scene) => {
  const [host, friend] = await scene.guestsInParty();
  await host.button('north').click();
  await shows(friend.at('#exits'), '1 of 2');
  for (const player of [friend, host]) {
    await player.page.reload();
    await isBack(player);
    await assertVoteStands(host, friend);
  }
});

scenario('a vote and the lead outlast a restart in place', async (scene) => {
  scene.expected = FAILED_ATTEMPT;
  const [host, friend] = await scene.guestsInParty();
  await host.button('north').click();
  await shows(friend.at('#exits'), '1 of 2');
  // The leader is the last to come back.
  host.network.silence();
  await scene.server.restartInPlace();
  await isBack(friend);
  host.network.cut();
  host.network.mend();
  await isBack(host);
  await assertVoteStands(host, friend);
  await friend.button('north 1 of 2').click();
  await host.isIn('Vault');
});
