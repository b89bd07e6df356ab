// The editor's forms and its source view: drafts, refusals and conflicts.

import assert from 'node:assert/strict';
import { KEEP, building, inTheKeep } from './support/builder.js';
import { becomes, eventually, shows } from './support/wait.js';

building('a new trigger is a draft until it loads, and a refusal keeps what was typed', async (scene) => {
  const { ann, file } = await inTheKeep(scene);
  const triggers = ({ rooms }) => rooms.yard.triggers;
  await ann.addsKey('triggers');
  await ann.fills('triggers 1 action 1', 'knock');
  await shows(ann.at('.remark'), 'saved once it is filled in');
  await ann.addsKey('move', 'triggers 1 effect 1');
  await shows(ann.at('#help'), 'Moves the party');
  await ann.fills('triggers 1 effect 1 move', 'attic');
  await shows(ann.at('.remark.refused'), 'attic');
  assert.equal(file.text, KEEP);

  await ann.finds('Hall');
  await ann.at('#unsaved').getByRole('button', { name: 'Yard' }).click();
  assert.equal(await ann.field('triggers 1 effect 1 move').inputValue(), 'attic');
  await ann.fills('triggers 1 effect 1 move', 'hall');
  await file.has(triggers, [{ action: 'knock', effect: { move: 'hall' } }]);

  // Neither of these two keys loads without the other.
  await ann.addsKey('if', 'triggers 1');
  await ann.addsKey('gold', 'triggers 1 if');
  await ann.fills('triggers 1 if gold', '3');
  await file.has((json) => triggers(json)[0].if, { gold: 3 });
  await ann.addsKey('counter', 'triggers 1 if');
  await ann.fills('triggers 1 if counter', 'knocks');
  await ann.at('.remark.refused').waitFor();
  await ann.addsKey('equals', 'triggers 1 if');
  await ann.fills('triggers 1 if equals', '2');
  await file.has((json) => triggers(json)[0].if, { gold: 3, counter: 'knocks', equals: 2 });

  await ann.presses('Add to triggers 1 effect');
  await ann.fills('triggers 1 effect 2 tell', 'Boom.');
  await ann.presses('Move triggers 1 effect 2 up');
  await file.has((json) => triggers(json)[0].effect, [{ tell: 'Boom.' }, { move: 'hall' }]);
  await ann.presses('Remove triggers');
  await becomes(() => file.text, KEEP);

  await ann.field('Form of description').selectOption('conditional text');
  await ann.presses('Add a key to description', /^conditionals/, 'Add to description conditionals');
  await ann.answers({ Name: 'wet' });
  await ann.fills('description conditionals wet', 'Puddles.');
  await ann.presses('Rename description conditionals wet');
  await ann.answers({ Name: 'rain' });
  await file.has(({ rooms }) => rooms.yard.description, { default: 'Cobbles.', conditionals: { rain: 'Puddles.' } });
});

building('a value that changed on disk meanwhile is a choice, and an id changes everywhere', async (scene) => {
  const { ann, file } = await inTheKeep(scene);
  await ann.field('description').fill('Mine.');
  file.text = KEEP.replace('Cobbles.', 'Theirs.').replace('"Yard"', '"Court"');
  await ann.sees('Court');
  assert.equal(await ann.field('description').inputValue(), 'Mine.');
  await ann.field('description').blur();
  await shows(ann.at('.remark pre'), 'Theirs.');
  assert.match(file.text, /Theirs/);
  await ann.presses('Use mine');
  await file.has(({ rooms }) => rooms.yard.description, 'Mine.');

  await ann.finds('Cellar');
  await ann.presses('Delete');
  await shows(ann.at('dialog'), /used by .*world/);
  await ann.submits({});
  await shows(ann.at('dialog .refusal'), 'Nothing is changed');
  await ann.presses('Cancel', 'Change id');
  await ann.answers({ 'New id': 'vault' });
  await file.has(({ game }) => game['win-condition'], { in: 'vault' });
  await shows(ann.at('.kicker'), 'vault');
});

building('the source view marks a refused line, and merges or offers a choice', async (scene) => {
  const { ann, file } = await inTheKeep(scene);
  await ann.presses('Source');
  await ann.retypes('"south": "cellar"', '"south": "celar"');
  await ann.strikes('Control+s');
  await shows(ann.at('.mark.bad'), 'celar');
  assert.equal(file.text, KEEP);
  await ann.presses('Map', 'Source');
  assert.match(await ann.source(), /celar/);
  await ann.presses('Revert');

  await ann.retypes('Rafters.', 'Beams.');
  file.text = KEEP.replace('The Keep', 'The Fort');
  await shows(ann.at('#source-note'), 'Someone else has changed this file');
  await ann.presses('Save');
  const merged = KEEP.replace('The Keep', 'The Fort').replace('Rafters.', 'Beams.');
  await becomes(async () => [file.text, await ann.source()], [merged, merged]);

  await ann.retypes('Barrels.', 'Casks.');
  file.text = merged.replace('Barrels.', 'Kegs.');
  await shows(ann.at('#source-note'), 'Someone else');
  await ann.strikes('Control+s');
  await shows(ann.at('#source-note pre'), 'Kegs.');
  assert.match(await ann.source(), /Casks/);
  await ann.presses('Keep theirs');
  await becomes(() => ann.source(), file.text);

  // Longer than one message, each way.
  const long = '🐸 жаба'.repeat(2500);
  await ann.retypes('Kegs.', long);
  await ann.strikes('Control+s');
  await file.has(({ rooms }) => rooms.cellar.description, long);

  await ann.strikes('Escape', 'Tab');
  await eventually(async () => assert.equal(await ann.at('#code :focus').count(), 0));
  const passages = await ann.page.evaluate(async () => {
    const { passageBetween } = await import('/build/source/passage.js');
    return [
      passageBetween('a\nb\nc\n', 'a\nB\nc\n'),
      passageBetween('x\na\nx\n', 'x\na\ny\n'),
      passageBetween('a\na\n', 'a\na\na\n'),
    ];
  });
  assert.deepEqual(passages.map(Object.values), [
    ['b\n', 'B\n'],
    ['a\nx\n', 'a\ny\n'],
    ['a\na\n', 'a\na\na\n'],
  ]);
});

building('markup in what a builder writes stays text', async (scene) => {
  const { ann, file } = await inTheKeep(scene);
  const markup = '<img src=/x onerror=alert(1)><u>';
  await ann.digs('north', markup);
  await ann.fills('description', `"}, ${markup}`);
  await ann.addsKey('extras');
  for (const name of [markup, '__proto__']) {
    await ann.presses('Add to extras');
    await ann.answers({ Name: name });
    await ann.fills(`extras ${name}`, markup);
  }
  await file.has(({ rooms }) => Object.keys(Object.values(rooms).at(-1).extras), [markup, '__proto__']);
  await ann.presses('Play from here');
  await ann.player.reads(markup);
  await ann.presses('History', 'Source');
  await shows(ann.at('#changes'), 'new room');
  assert.equal(await ann.at('#editor img, #editor u').count(), 0);
});

building('what is inherited is shown and copied, and a new step offers its goals', async (scene) => {
  const { ann, file } = await inTheKeep(scene);
  const npcs = {
    vermin: { name: 'vermin', details: 'Whiskers.', stats: { hp: 2 }, keywords: ['pest'] },
    rat: { like: 'vermin', name: 'rat', stats: { hp: 4 } },
    king: { like: 'rat', name: 'rat king' },
  };
  const quests = { rats: { title: 'Rats', steps: [{ text: 'Go down.', reach: 'cellar' }] } };
  file.text = KEEP.replace('"rooms"', `"npcs": ${JSON.stringify(npcs)}, "quests": ${JSON.stringify(quests)}, "rooms"`);
  await shows(ann.at('#status'), 'changed on disk');
  await ann.finds('rat king');
  await shows(ann.at('.inherited'), 'details, stats, keywords');
  assert.equal(await ann.field('details').getAttribute('placeholder'), 'Whiskers.');
  await ann.addsKey('stats');
  await file.has((json) => json.npcs.king, { ...npcs.king, stats: { hp: 4 } });
  await shows(ann.at('.inherited'), 'details, keywords');

  await ann.finds('Rats');
  await ann.presses('Add to steps');
  await ann.fills('steps 2 text', 'Depose him.');
  await ann.fills('steps 2 kill', 'king');
  await file.has((json) => json.quests.rats.steps[1], { text: 'Depose him.', kill: 'king' });
  assert.equal(await ann.field('steps 2 fetch').count(), 0);
});
