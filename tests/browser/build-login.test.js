// Getting into the editor, and back into it.

import assert from 'node:assert/strict';
import { Builder, KEEP, WorldFile, arrive, building, editing } from './support/builder.js';
import { PASSWORD } from './support/player.js';
import { FAILED_ATTEMPT } from './support/scene.js';
import { becomes, eventually, shows } from './support/wait.js';

building('a player without the role is told so, and gets in once they have it', async (scene) => {
  await (await scene.visit()).registers('Ann');
  const ann = new Builder(await scene.visit('/build'));
  const logIn = async (password) => {
    await ann.at('#account').fill('Ann');
    await ann.at('#password').fill(password);
    await ann.strikes('Enter');
  };
  await logIn('not the one');
  await shows(ann.at('#login-refusal'), /password/i);
  await logIn(PASSWORD);
  await shows(ann.at('#barred'), 'Only builders can edit worlds');
  assert.doesNotMatch(await ann.player.stored(), new RegExp(PASSWORD));

  scene.server.grant('Ann', 'builder');
  await ann.player.page.waitForFunction(() =>
    document.getElementById('story').textContent.includes('Your role is now'),
  );
  await ann.presses('Try again');
  await ann.opens('Tallow Hythe');
  await ann.presses('Log out');
  await ann.at('#login').waitFor();
  await logIn(PASSWORD);
  await ann.sees('The Butter Cross');
});

building('the play page leads builders to the editor, and nobody else', async (scene) => {
  const ann = await scene.visit();
  const link = ann.page.getByRole('link', { name: 'Open the world editor' });
  await ann.registers('Ann');
  assert.equal(await link.count(), 0);
  scene.server.grant('Ann', 'builder');
  await link.click();
  await shows(ann.at('#worlds'), 'Choose a world');
});

building('`rushlight edit` sends whoever comes without its secret back to the link', async (scene) => {
  await editing(scene, KEEP);
  const stranger = await scene.visit('/build');
  await shows(stranger.at('#login'), 'open the whole link');
  assert.equal(await stranger.at('#login a').isVisible(), false);
});

building('a lost connection, a reload and a restart lose no text and no place', async (scene) => {
  scene.expected = FAILED_ATTEMPT;
  const file = new WorldFile(scene.server, 'built/keep/world.json');
  file.text = KEEP;
  const ann = await arrive(scene, 'Ann');
  await ann.opens('The Keep');
  const { network } = ann.player;
  await ann.finds('Hall');
  network.cut();
  await shows(ann.at('#link-text'), 'connection is lost');
  await ann.fills('description', 'Typed in the dark.');
  await shows(ann.at('.remark'), 'connection was lost');
  network.mend();
  await file.has(({ rooms }) => rooms.hall.description, 'Typed in the dark.');

  await ann.presses('Source');
  await ann.retypes('Barrels.', 'Unsaved casks.');
  await ann.field('name').fill('Unsaved Hall');
  await ann.page.reload();
  await eventually(async () => assert.match(await ann.source(), /Unsaved casks/));
  await becomes(() => ann.field('name').inputValue(), 'Unsaved Hall');

  await scene.server.stop();
  await ann.player.is('waiting');
  await scene.server.start();
  await ann.player.is('online');
  await ann.presses('Save');
  await file.has(({ rooms }) => rooms.cellar.description, 'Unsaved casks.');
  await ann.presses('Save now');
  await file.has(({ graph }) => graph[1].name, 'Unsaved Hall');
});

building('`rushlight edit` opens a folder by its link, even one that has never loaded', async (scene) => {
  const { ann, file } = await editing(scene, KEEP.replace('"east": "hall"', '"east": "hal"'));
  assert.equal(new URL(ann.page.url()).hash, '');
  await shows(ann.at('.mark.bad'), 'hal');
  await shows(ann.at('#summary'), '1 error');
  await ann.retypes('"hal"', '"hall"');
  await ann.strikes('Control+s');
  await becomes(() => file.text, KEEP);

  await ann.presses('Map');
  await ann.digs('west', 'Road');
  await ann.page.reload();
  await ann.sees('Road');
  await shows(ann.at('#summary'), 'Winnable');
  await ann.presses('Play from here');
  await shows(ann.at('#whereabouts'), 'Road');
});
