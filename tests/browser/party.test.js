import assert from 'node:assert/strict';
import { FAILED_ATTEMPT, scenario } from './support/scene.js';
import { becomes, shows } from './support/wait.js';

scenario('a friend comes by a link as a guest, and the party chats, votes, fights and wins', async (scene) => {
  const ann = await scene.visit('/', { permissions: ['clipboard-read', 'clipboard-write'] });
  await ann.registers('Ann');
  await ann.button(/The Cellar/).click();
  await ann.isIn('Steps');
  await ann.button('Copy link').click();
  await shows(ann.at('#copy-note'), 'Copied');
  const link = new URL(await ann.page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(link.origin, ann.origin);

  const friend = await scene.visit(link.pathname);
  await shows(friend.at('#invited'), await ann.at('#party-code').innerText());
  const name = await friend.entersAsGuest();
  await friend.isIn('Steps');
  await becomes(() => ann.at('.member b').allInnerTexts(), ['Ann', name]);
  await friend.at('#invitation').waitFor({ state: 'hidden' });

  await friend.at('#chat-input').fill('Which way?');
  await friend.page.keyboard.press('Enter');
  await shows(ann.at('#chat-log'), `${name} Which way?`);
  assert.doesNotMatch(await ann.at('#story').innerText(), /Which way/);

  await ann.button('north').click();
  await shows(friend.at('.member:has-text("Ann") .ballot'), 'north');
  await friend.button('north 1 of 2').click();
  await ann.isIn('Vault');
  await becomes(() => ann.at('.ballot').count(), 0);
  await becomes(async () => (await ann.at('.fighter .name').allInnerTexts()).sort(), ['Ann', 'eel', name].sort());

  await shows(ann.at('#round'), new RegExp(`Your turn|Waiting for ${name}`));
  const [first, second] = (await ann.at('#round').innerText()).includes('Your turn') ? [ann, friend] : [friend, ann];
  await first.button('Attack').click();
  await shows(second.at('.fighter[data-foe]'), '2/4');
  await shows(second.at('#round'), 'Your turn');
  assert.match(await second.page.title(), /^Your turn/);
  await second.button('Attack').click();
  for (const player of [ann, friend]) {
    await player.reads('Victory!');
    await player.isIn('Quay');
    await player.at('#fight').waitFor({ state: 'hidden' });
  }
});

scenario('the leader splits the party up, sees where each is, and gathers it', async (scene) => {
  const [ann, ben] = await scene.partyOfTwo();
  await ann.button('Split up').click();
  await shows(ben.at('#party-mode'), 'walks freely');
  assert.equal(await ben.at('#party-split button').count(), 0);
  await ben.types('west');
  await shows(ann.at('.member:has-text("Ben")'), 'Nook');
  await ann.button('Gather the party').click();
  await ben.isIn('Steps');
  await shows(ben.at('#party-mode'), 'moves by vote');
});

scenario('what players and worlds write stays text', async (scene) => {
  const markup = '<img src=x onerror=alert(1)> <b>bold</b> &amp; <script>alert(2)</script>';
  const [ann, ben] = await scene.partyOfTwo();
  await ann.types(`chat ${markup}`);
  await ann.types(`say ${markup}`);
  await shows(ben.at('#chat-log'), markup);
  await ben.reads(`Ann says, "${markup}"`);
  await ann.reads(`say ${markup}`);

  await ben.types('leave');
  await ben.button('Examine: <b>bold</b> sign').click();
  await ben.reads('It says <img src=x onerror=alert(1)>.');
  for (const player of [ann, ben]) {
    assert.equal(await player.at('body img:not(h1 img), body script, b:text-is("bold")').count(), 0);
  }
});

scenario('a link that leads nowhere still lets a guest in, and carries no command', async (scene) => {
  const guest = await scene.visit('/join/AAAAAA');
  await guest.entersAsGuest();
  await guest.reads('No party has that code.');

  const code = await guest.page.evaluate(async () => {
    const { codeIn } = await import('/invitation.js');
    return ['/join/k7m2qx', '/join/A%0Aquit', '/join/A quit', '/', '/join/K7M2QX).%E2%80%9D', '/join/%'].map(codeIn);
  });
  assert.deepEqual(code, ['K7M2QX', '', '', '', 'K7M2QX', '']);
});

scenario('a link brings a friend to a host who has walked on', async (scene) => {
  const host = await scene.visit();
  const name = await host.entersAsGuest();
  await host.button('Start a party').click();
  await host.button('north').click();
  await host.isIn('Lane');
  const friend = await scene.visit(await host.partyPath());
  const own = await friend.entersAsGuest();
  await becomes(() => friend.at('.member b').allInnerTexts(), [name, own]);
  await friend.reads('Lane');
});

scenario('the address leads back to the party, unless the player has left it or been put out', async (scene) => {
  scene.expected = FAILED_ATTEMPT;
  const [host, friend] = await scene.guestsInParty();
  const hasPath = (player, path) => becomes(() => new URL(player.page.url()).pathname, path);
  const path = await host.partyPath();
  for (const player of [host, friend]) await hasPath(player, path);

  await friend.returnsTooLate();
  await shows(friend.at('#invited'), `You were in party ${path.slice(-6)}.`);
  const name = await friend.entersAsGuest();
  await friend.isIn('Steps');

  await friend.types('leave');
  await hasPath(friend, '/');
  await friend.types(`join ${path.slice(-6)}`);
  await hasPath(friend, path);

  friend.network.cut();
  await host.types(`party kick ${name}`);
  await host.reads('the party gets a new code');
  await hasPath(host, await host.partyPath());
  friend.network.mend();
  await friend.page.reload();
  await friend.isIn('Quay');
  await hasPath(friend, '/');
  assert.doesNotMatch(await friend.at('#story').innerText(), /No party has that code/);
});
