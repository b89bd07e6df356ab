// The editor's two whole jobs: an adventure of one's own, and a zone in the town.

import assert from 'node:assert/strict';
import { WorldFile, arrive, building } from './support/builder.js';
import { becomes, eventually, shows } from './support/wait.js';

building(
  'a newcomer makes a five-room adventure, sees it proved winnable, and wins it with a friend',
  async (scene) => {
    const file = new WorldFile(scene.server, 'built/well/world.json');
    const ann = await arrive(scene, 'Ann');
    await shows(ann.at('#worlds'), 'You have begun 0 of the 3');
    await ann.presses('New adventure');
    await ann.answers({ Title: 'The Well' });
    await ann.sees('Start');
    await ann.fills('name', 'Gate');
    await ann.fills('description', 'A gate, and a lane beyond it.');
    await ann.digs('east', 'Lane');
    await ann.clicksMap(0, -1);
    await ann.answers({ 'Name of the new room': 'Shed' });
    await ann.sees('Shed');
    await ann.presses('Add an item');
    await ann.answers({ 'Name of a new one': 'brass key' });
    await ann.sees('brass key');
    await ann.clicksMap(0, 1);
    await ann.sees('Lane');
    await ann.digs('east', 'Garden');
    await ann.digs('down', 'Well');
    await ann.presses('Go up');
    await ann.sees('Garden');

    await ann.clicksMap(-0.5, 0);
    await ann.presses('Add a door');
    await ann.field('status').selectOption('locked');
    await ann.presses('Set how it is won', /^Reach a room/);
    await ann.answers({ 'The room': 'well' });
    await shows(ann.at('#summary'), /warning[^]*Cannot be won/);

    await ann.field('key').fill('bra');
    await becomes(
      () => ann.at('#suggestions option').evaluateAll((all) => all.map(({ value }) => value)),
      ['brass-key'],
    );
    await ann.fills('key', 'brass-key');
    await shows(ann.at('#summary'), /^Winnable$/);
    await shows(ann.at('#checks'), /Walkthrough[^]*take[^]*down/);
    await file.has(({ graph }) => graph.map(({ name }) => name), ['Gate', 'Lane', 'Shed', 'Garden', 'Well']);
    await file.has(
      ({ rooms }) => [rooms.lane.exits.east, rooms.garden.exits.west].map(({ status, key }) => `${status} ${key}`),
      Array(2).fill('locked brass-key'),
    );
    await file.has(
      ({ game, rooms }) => [game['win-condition'], rooms.start.description],
      [{ in: 'well' }, 'A gate, and a lane beyond it.'],
    );
    await ann.finds('Well');
    await shows(ann.at('#map .win'), 'win');

    await ann.finds('Gate');
    await ann.presses('Play from here');
    await ann.player.reads('A gate, and a lane beyond it.');
    const friend = await scene.visit(await ann.player.partyPath());
    const name = await friend.entersAsGuest();
    await friend.isIn('Gate');
    await shows(ann.at('#whereabouts'), name);
    const bothGo = async (way, room) => {
      for (const player of [ann.player, friend]) await player.types(way);
      if (room) await friend.isIn(room);
    };
    await bothGo('east', 'Lane');
    await bothGo('north', 'Shed');
    await friend.types('take key');
    await bothGo('south', 'Lane');
    await friend.types('unlock door');
    await ann.player.reads('unlocks');
    await bothGo('east', 'Garden');
    await bothGo('down');
    for (const player of [ann.player, friend]) await player.reads(/victory|have won/i);
  },
);

building('two builders make a zone in the bundled town, and an admin publishes it', async (scene) => {
  const file = new WorldFile(scene.server, 'built/town/orchard.json');
  const [ann, ben] = await Promise.all([arrive(scene, 'Ann'), arrive(scene, 'Ben')]);
  await ann.opens('Tallow Hythe');
  await ann.presses('New zone');
  await ann.answers({ Name: 'Orchard' });
  await ann.presses('Dig in from another room');
  await ann.answers({ 'Name of the new room': 'Apple Walk', 'From the room': 'cross', Direction: 'down' });
  await ann.sees('Apple Walk');

  await ben.opens('Tallow Hythe');
  await ben.presses('Go down');
  await ben.sees('Apple Walk');
  await shows(ben.at('#inspector'), 'not one of its builders');
  assert.equal(await ben.field('name').isEditable(), false);
  await ann.presses('Zone settings', 'Add a builder');
  await ann.answers({ 'Name of their account': 'ben' });
  assert.equal(await ann.player.button('Publish').count(), 0);

  await ben.field('description').fill('Windfalls in the');
  await ann.digs('north', 'Cider House');
  await shows(ben.at('#status'), 'Ann saved: new room cider-house');
  await shows(ben.at('.exits'), 'Cider House');
  await ben.page.keyboard.type(' grass.');
  await ben.strikes('Control+s');
  await file.has(({ rooms }) => rooms['apple-walk'].description, 'Windfalls in the grass.');

  await ben.presses('The link north: no door', 'Lock with a new key');
  await ben.answers();
  await file.has(
    ({ rooms }) => [rooms['apple-walk'].items, rooms['cider-house'].exits.south.key],
    [['iron-key'], 'iron-key'],
  );

  await ann.presses('Add a creature');
  await ann.answers({ 'Name of a new one': 'presser' });
  await ann.presses('Make it a shopkeeper');
  await ann.fills('shop sells 1', 'guernsey');
  await file.has(({ npcs }) => npcs.presser.shop, { sells: ['guernsey'] });
  await ann.presses('Give it a dialogue');
  await ann.fills('nodes start text', 'Mind the wasps.');
  await ann.presses('Add to nodes start options');
  await ann.fills('nodes start options 1 text', 'I will.');
  await file.has(({ npcs }) => npcs.presser.dialogue, 'presser');
  await file.has(({ dialogues }) => dialogues.presser.nodes.start, {
    text: 'Mind the wasps.',
    options: [{ text: 'I will.' }],
  });
  await ann.presses('New quest');
  await ann.answers({ Name: 'Scrumping' });
  await file.has(({ quests }) => quests.scrumping.steps[0].reach, 'cider-house');

  await ann.presses('← Cider House', 'Add a script');
  await ann.retypes('-- Each function', 'function on.press(e) run { tell = "Juice runs." } end\n-- Each function');
  await ann.strikes('Control+s');
  await eventually(() =>
    assert.match(new WorldFile(scene.server, 'built/town/cider-house.lua').text, /^function on.press/),
  );
  await ann.presses('Play from here');
  await ann.player.types('press');
  await ann.player.reads('Juice runs.');

  const eve = await arrive(scene, 'Eve', 'admin');
  await eve.opens('Tallow Hythe');
  await eve.page.getByLabel('Zone', { exact: true }).selectOption('orchard');
  await eve.presses('Zone settings', 'Publish');
  await file.has(({ zone }) => zone, { id: 'orchard', name: 'Orchard', builders: ['Ann', 'Ben'] });
  await eve.presses('Revoke Ben');
  await shows(ben.at('#inspector'), 'not one of its builders');
});
