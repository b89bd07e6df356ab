// The editor's map and its painter of tiles.

import assert from 'node:assert/strict';
import { KEEP, WorldFile, building, inTheKeep } from './support/builder.js';
import { becomes, shows } from './support/wait.js';

const node = (id) => (json) => json.graph.find((one) => one.id === id);

building('a drag links two rooms, the selected room stays still, and undo gives the same bytes', async (scene) => {
  const { ann, file } = await inTheKeep(scene);
  const yard = await ann.spot(0, 0);
  await ann.drags(yard, await ann.spot(1, 1));
  await file.has((json) => [node('yard')(json).southeast, node('cellar')(json).northwest], ['cellar', 'yard']);

  // This moves every room's place in the server's layout.
  await ann.digs('northwest', 'Stable');
  assert.deepEqual(await ann.spot(1, 1), yard);
  await ann.page.getByLabel('One-way links').check();
  await ann.drags(await ann.spot(0, 0), await ann.spot(2, 1));
  await shows(ann.at('#status'), 'already has an exit southeast');
  await ann.drags(await ann.spot(2, 1), await ann.spot(0, 0));
  await file.has((json) => [node('hall')(json).northwest, node('stable')(json).southeast], ['stable', 'yard']);
  await shows(ann.at('#checks'), 'Warning');

  const built = file.text;
  await ann.presses('Undo', 'Undo', 'Undo');
  await becomes(() => file.text, KEEP);
  await ann.sees('Yard');
  await ann.presses('Redo', 'Redo', 'Redo');
  await becomes(() => file.text, built);
  await ann.presses('History');
  await shows(ann.at('#changes li:first-child'), /redo of one-way link/);
});

building('a dead end is listed and drawn', async (scene) => {
  const { ann, file } = await inTheKeep(scene);
  await ann.digs('south', 'Pit');
  await ann.presses('Go north to Yard', 'The link south: no door', 'Make one-way');
  await file.has(node('pit'), { id: 'pit', name: 'Pit' });
  await ann.presses('Dead end');
  await shows(ann.at('#map .dead'), 'stuck');
  await ann.presses('Unlink');
  await ann.finds('Pit');
  await ann.presses('Delete');
  await ann.answers();
  await becomes(() => file.text, KEEP);
});

building('a room that is searched for begins an empty zone, and leads back to its own', async (scene) => {
  const { ann } = await inTheKeep(scene);
  await ann.presses('New zone');
  await ann.answers({ Name: 'Moat' });
  await ann.finds('Hall');
  await ann.digs('east', 'Bank');
  await new WorldFile(scene.server, 'mine/keep/moat.json').has(({ rooms }) => Object.keys(rooms), ['bank']);
  await ann.clicksMap(-1, 0);
  await ann.sees('Hall');
  await becomes(() => ann.page.getByLabel('Zone', { exact: true }).inputValue(), '');
});

building('the keyboard alone digs, links, sets a door, writes and undoes', async (scene) => {
  const { ann, file } = await inTheKeep(scene);
  const types = (text) => ann.page.keyboard.type(text);
  const isAt = (selector) => ann.at(`${selector}:focus`).waitFor();
  await isAt('#map');
  await ann.strikes('ArrowRight');
  await shows(ann.at('#announcer'), 'Hall. Exits: south, west.');
  await ann.strikes('Shift+ArrowUp');
  await types('Tower\n');
  await ann.sees('Tower');
  await isAt('#map');
  await ann.strikes('l');
  await types('yard');
  await ann.strikes('Tab');
  await types('southw');
  await ann.strikes('Tab', 'Tab', 'Enter');
  await file.has((json) => node('yard')(json).northeast, 'tower');

  await isAt('#map');
  await ann.strikes('Shift+ArrowDown');
  await isAt('.jobs button');
  await ann.strikes('Enter');
  await ann.field('status').waitFor();
  await ann.strikes('Tab', 'Tab', 'Tab', 'l');
  await file.has(({ rooms }) => rooms.hall.exits.north.status, 'locked');

  await ann.strikes('Escape', 'Digit1');
  await ann.field('description').waitFor();
  await ann.sees('Yard');
  await ann.strikes('Enter', 'End');
  await types(' Gate\n');
  await file.has((json) => node('yard')(json).name, 'Yard Gate');
  await ann.strikes('Escape', 'Control+z');
  await file.has((json) => node('yard')(json).name, 'Yard');
  await ann.strikes('/');
  await types('cel\n');
  await ann.sees('Cellar');
  await isAt('#map');
  await ann.strikes('?');
  await shows(ann.at('dialog'), 'Follow an exit');
  await ann.strikes('Escape');

  const unnamed = await ann.page.locator('#editor').ariaSnapshot();
  assert.doesNotMatch(unnamed, /- (button|textbox|combobox|checkbox|searchbox)(?! ")/);
});

building('a level of tiles is painted by mouse and by keyboard', async (scene) => {
  const { ann, file } = await inTheKeep(scene);
  const rows = ({ levels }) => levels.crypt.rows;
  await ann.presses('New tile level');
  await ann.answers({ Name: 'Crypt' });
  await ann.page.getByRole('radio', { name: 'water' }).check();
  const box = await ann.at('#grid').boundingBox();
  const tile = (x, y) => [x, y].map((place, axis) => [box.x, box.y][axis] + ((place + 0.5) * box.width) / 7);
  await ann.drags(tile(2, 2), tile(4, 2));
  await file.has(rows, ['#######', '#.....#', '#.~~~.#', '#.....#', '#######']);

  await ann.presses('New brush');
  await ann.answers({ 'One character': 'A', 'Name of its tiles': 'Altar' });
  await ann.page.getByRole('radio', { name: 'Altar' }).waitFor();
  await ann.strikes('Escape', 'ArrowUp', 'Space', 'ArrowLeft', '+', '#', 'Shift+ArrowLeft');
  await shows(ann.at('#announcer'), 'Altar, 4, 1');
  await file.has(rows, ['#######', '#.##A.#', '#.~~~.#', '#.....#', '#######']);
  await ann.presses('Resize');
  await ann.answers({ Columns: '8', Rows: '4' });
  await file.has(rows, ['########', '#.##A.##', '#.~~~.##', '#.....##']);
  assert.match(file.text, /\n +"#\.##A\.##",\n/);

  await ann.addsKey('up', 'legend A');
  await ann.fills('legend A up', 'cellar');
  await file.has(({ levels }) => levels.crypt.legend, { A: { name: 'Altar', up: 'cellar' } });
});
