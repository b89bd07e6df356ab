import assert from 'node:assert/strict';
import { PASSWORD } from './support/player.js';
import { FAILED_ATTEMPT, scenario } from './support/scene.js';
import { becomes, shows } from './support/wait.js';

/** The password is not on the page, in storage or in the history. */
async function assertNoPassword(player) {
  assert.doesNotMatch(await player.traces(), /open|sesame/);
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

scenario('a password on the same line as its command is masked as it is typed, in every language', async (scene) => {
  const guest = await scene.visit();
  const { keyboard } = guest.page;
  const assertMasked = async (lead) => {
    await keyboard.type(`${lead} open`);
    assert.equal(await guest.at('#prompt').innerText(), lead);
    assert.equal(await guest.at('#command').inputValue(), '');
    assert.equal(await guest.at('#password:visible').inputValue(), 'open');
  };

  await assertMasked('conect Bea');
  for (let left = 'open '.length; left > 0; left -= 1) await keyboard.press('Backspace');
  assert.equal(await guest.at('#command').inputValue(), 'conect Bea');
  // Given to the wrong question.
  await guest.types(PASSWORD);
  await guest.reads('A name has only letters');
  await guest.entersAsGuest();
  for (const lead of ['connect Bea', 'REG Bea', 'pass', 'regístrate Bea', 'verbinde Bea', 'Регистрация Bea', 'contrasena']) {
    await assertMasked(lead);
    await keyboard.press('Escape');
  }
  await keyboard.type('con the ferryman');
  assert.equal(await guest.at('#command').inputValue(), 'con the ferryman');

  await guest.types(`register Bea ${PASSWORD}`);
  await guest.answers('New password:', PASSWORD);
  await guest.answers('Repeat password:', PASSWORD);
  await shows(guest.at('.who b'), 'Bea');
  await assertNoPassword(guest);

  // Typed ahead of a question that never comes.
  await guest.at('#command').evaluate((field, lines) => {
    for (field.value of lines) field.form.requestSubmit();
  }, ['register Cleo', PASSWORD]);
  await guest.reads('That was not sent');
  await assertNoPassword(guest);
});

scenario('a password that a drop cuts in two is neither shown nor sent', async (scene) => {
  scene.expected = FAILED_ATTEMPT;
  const guest = await scene.visit();
  const { keyboard } = guest.page;
  const typesAcrossDrop = async () => {
    await shows(guest.at('#prompt'), 'New password:');
    await keyboard.type('op');
    guest.network.cut();
    await shows(guest.at('#link'), 'light');
    guest.network.mend();
    await guest.is('online');
    await keyboard.type('en sesame');
    assert.equal(await guest.at('#command').inputValue(), '');
    await shows(guest.at('#prompt'), 'Password cut off');
    await keyboard.press('Enter');
  };

  await guest.answers('Name:', 'Bea');
  await guest.answers('Create Bea?', 'y');
  await typesAcrossDrop();
  await guest.entersAsGuest();
  await guest.types('register Bea');
  await typesAcrossDrop();
  await guest.types('say Still here.');
  await guest.reads('You say, "Still here."');
  assert.doesNotMatch(await guest.at('#story').innerText(), /There is no command/);
  await assertNoPassword(guest);
});

scenario('a player who quits leaves nothing for the next one at that tab', async (scene) => {
  const [host, friend] = await scene.guestsInParty();
  const names = [await host.at('.who b').innerText(), await friend.at('.who b').innerText()];
  const code = (await host.partyPath()).slice(-6);
  // A reload stores the story and the chat.
  await friend.page.reload();
  await friend.is('online');
  await host.types('chat Private chat.');
  await host.types(`tell ${names[1]} Private tell.`);
  await friend.types('say Private words.');
  await friend.reads('Private tell.');
  await friend.at('#chat-input').fill('Private draft.');
  await friend.types('quit');
  await friend.is('offline');
  assert.equal(await friend.at('#story').innerText(), 'Goodbye.');
  const remains = new RegExp(['Private', 'Steps', 'Cellar', 'candle', code, ...names].join('|'));
  assert.doesNotMatch(await friend.traces(), remains);
  assert.equal(await friend.stored(), '[{},{},""]');

  await friend.button('Reconnect').click();
  await friend.registers('Cleo');
  await friend.page.reload();
  await friend.isIn('Quay');
  assert.doesNotMatch(await friend.stored(), remains);
});
