import assert from 'node:assert/strict';
import { PASSWORD } from './support/player.js';
import { scenario } from './support/scene.js';
import { becomes, shows } from './support/wait.js';

/** The password is not on the page, in storage or in the history. */
async function assertNoPassword(player) {
  assert.ok(!(await player.page.content()).includes(PASSWORD));
  assert.ok(!(await player.stored()).includes(PASSWORD));
  for (let back = 0; back < 6; back += 1) {
    await player.at('#command').press('ArrowUp');
    assert.ok(!(await player.at('#command').inputValue()).includes(PASSWORD));
  }
}

scenario('a player registers, quits and logs in again, and the password never shows', async (scene) => {
  const ann = await scene.visit();
  await ann.registers('Ann');
  await ann.reads('Wet stones.');
  await shows(ann.at('.vital'), '10/10');
  await assertNoPassword(ann);

  await ann.types('quit');
  await ann.is('offline');
  assert.doesNotMatch(await ann.stored(), /token/);
  await ann.button('Reconnect').click();
  await ann.answers('Name:', 'ann');
  await shows(ann.at('#prompt'), 'Password:');
  assert.equal(await ann.at('#command-line input:visible').getAttribute('type'), 'password');
  await ann.answers('Password:', 'not the one');
  await ann.reads('Wrong name or password.');
  await ann.answers('Name:', `connect ann ${PASSWORD}`);
  await ann.reads('Welcome back, Ann.');
  await ann.isIn('Quay');
  await assertNoPassword(ann);
});

scenario('a password typed before it is asked for does not show', async (scene) => {
  const ann = await scene.visit();
  await shows(ann.at('#prompt'), 'Name:');
  // In one task, so that no answer can come between the lines.
  await ann.at('#command').evaluate((field, lines) => {
    for (field.value of lines) field.form.requestSubmit();
  }, ['Ann', 'y', PASSWORD, PASSWORD]);
  await shows(ann.at('.who b'), 'Ann');
  await assertNoPassword(ann);
});

scenario('a guest keeps their hero by registering', async (scene) => {
  const guest = await scene.visit();
  await guest.entersAsGuest();
  await guest.button('Keep this hero').click();
  await guest.page.keyboard.type('Cleo\n');
  await guest.answers('New password:', PASSWORD);
  await guest.answers('Repeat password:', PASSWORD);
  await shows(guest.at('.who b'), 'Cleo');
  await becomes(() => guest.button('Keep this hero').count(), 0);
  await assertNoPassword(guest);
});
