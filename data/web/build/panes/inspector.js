// The pane for whatever is selected: its common jobs, its form, and what refers to it.

import { byId, html } from '../../dom.js';
import { button, el, show, withCode } from '../elements.js';
import { addValue, membersOf } from '../form/form.js';
import { inheritedNote } from '../form/inherited.js';
import { strayNotes } from '../form/notes.js';
import { valueAt } from '../form/values.js';
import { askForId, askHowToWin, askToCreate, askToDelete, askToPlace, giveDialogue, scriptOf } from '../jobs.js';
import { kindName, thingName } from '../words.js';
import { buildersSection } from './builders.js';
import { exitsSection, linkSections } from './exits.js';

/** @import { Child } from '../elements.js' */
/** @import { Form } from '../form/form.js' */
/** @import { Details } from '../protocol.js' */
/** @import { Workspace } from '../workspace.js' */

/**
 * @typedef {object} Others What the other panes do for this one.
 * @property {(room: string) => void} play
 * @property {(file: string, line?: number) => void} openSource
 */

const HINT = 'Point at a key, or move to it, to read what it does. A value is saved when you leave it.';
const SCRIPTED = ['room', 'item', 'npc', 'game'];

/**
 * @param {Form} form
 * @param {Others} others
 * @returns {Child[]}
 */
function jobsFor({ workspace, sheet, locked }, { play, openSource }) {
  const { kind, id } = sheet.thing;
  const { world } = workspace.plan ?? {};
  /** @param {string} key */
  const lacks = (key) => valueAt(sheet.value, [key]) === undefined;
  const openScript = async () => {
    const file = await scriptOf(workspace, sheet);
    if (file) openSource(file);
  };
  const playing = kind === 'room' && button('Play from here', () => play(id), { class: 'primary' });
  const script =
    SCRIPTED.includes(kind) &&
    !(locked && lacks('script')) &&
    button(lacks('script') ? 'Add a script' : 'Open script', openScript);
  if (locked) return [playing, script];
  return [
    playing,
    kind === 'room' && button('Add an item', () => askToPlace(workspace, id, 'item')),
    kind === 'room' && button('Add a creature', () => askToPlace(workspace, id, 'npc')),
    kind === 'npc' && lacks('dialogue') && button('Give it a dialogue', () => giveDialogue(workspace, sheet)),
    kind === 'npc' && lacks('shop') && button('Make it a shopkeeper', () => addValue(sheet, ['shop'], { sells: [''] })),
    kind === 'game' &&
      !world?.shared &&
      button('Set how it is won', () => askHowToWin(workspace), { class: 'primary' }),
    (kind === 'game' || kind === 'zone') && button('New quest', () => askToCreate(workspace, 'quest')),
    script,
  ];
}

/**
 * @param {Form} form
 * @param {Details} details
 * @param {Others} others
 */
function footOf({ workspace, sheet: { thing }, locked }, details, { openSource }) {
  const users = details.used_by.map((user) => button(thingName(user), () => workspace.select(user), { class: 'link' }));
  const places = details.places.map(({ file, line }) =>
    button(`${file}:${line}`, () => openSource(file, line), { class: 'link' }),
  );
  const mayStart = thing.kind === 'room' && workspace.plan?.world?.start !== thing.id && workspace.mayEdit('');
  const isOwn = !details.places.some(({ bundled }) => bundled);
  const changes = [
    mayStart &&
      button('Start here', () => workspace.edit({ op: 'set', kind: 'game', keys: ['start'], value: thing.id })),
    isOwn && button('Change id', () => askForId(workspace, thing)),
    isOwn && button('Delete', () => askToDelete(workspace, thing)),
  ];
  return el(
    'section',
    { class: 'foot' },
    users.length > 0 && el('p', {}, 'Used by', ...users),
    places.length > 0 && el('p', {}, 'Written in', ...places),
    !locked && thing.kind !== 'game' && el('div', { class: 'buttons' }, ...changes),
  );
}

/**
 * @param {Form} form
 * @param {Details} details
 * @param {Others} others
 * @returns {Child[]}
 */
function thingSections(form, details, others) {
  const { workspace, sheet } = form;
  const { kind, id } = sheet.thing;
  const room = kind === 'room' ? workspace.rooms.get(id) : undefined;
  const hasBuilders = kind === 'zone' || kind === 'game';
  const links = room ? ['exits', ...Object.keys(room.exits)] : [];
  const elsewhere = ['id', 'rows', 'builders', ...links, ...(workspace.account?.admin ? [] : ['draft'])];
  return [
    el('div', { class: 'jobs buttons' }, ...jobsFor(form, others)),
    el('div', { class: 'form' }, ...membersOf(form, details.shapes, [], sheet.value, elsewhere), inheritedNote(sheet)),
    room && exitsSection(form, room),
    hasBuilders && buildersSection(workspace, id),
    footOf(form, details, others),
  ];
}

/** @param {EventTarget | null} target Shows the help for the key that it belongs to. */
function explain(target) {
  const help = target instanceof Element ? target.closest('[data-help]')?.getAttribute('data-help') : '';
  show(byId('help'), html('p', {}, ...withCode(help || HINT)));
}

export function setUpInspector() {
  for (const type of ['focusin', 'pointermove']) byId('thing').addEventListener(type, ({ target }) => explain(target));
}

/**
 * @param {Workspace} workspace
 * @param {Others} others
 */
export function renderInspector(workspace, others) {
  const { sheet, room, way, place, plan } = workspace;
  if (!byId('thing').matches(':hover, :focus-within')) explain(null);
  if (!sheet) {
    show(
      byId('thing'),
      plan && !plan.world
        ? el('p', { class: 'empty' }, 'This world has errors, and has not loaded. Mend them in the source.')
        : false,
    );
    return;
  }
  const { thing, details, missing } = sheet;
  const title =
    way && room
      ? `${way} from ${room.name}`
      : (valueAt(sheet.saved, ['name']) ?? valueAt(sheet.saved, ['title']) ?? workspace.nameOf(thing));
  const back =
    room &&
    (way || thing.kind !== 'room') &&
    button(`← ${room.name}`, () => workspace.select({ kind: 'room', id: room.id }), { class: 'link' });
  const form = { workspace, sheet, root: [], locked: !details?.may_edit };
  show(
    byId('thing'),
    el(
      'div',
      { class: 'sheet', 'data-key': JSON.stringify([place.world, thing, way]) },
      el(
        'div',
        { class: 'kicker' },
        el('h2', {}, way ? 'link' : kindName(thing.kind), ' ', !way && el('small', {}, thing.id)),
        back || false,
      ),
      el('h3', {}, String(title)),
      missing !== '' && el('p', { class: 'empty' }, missing),
      details?.may_edit === false &&
        el('p', { class: 'empty' }, 'You can read this, but you are not one of its builders.'),
      ...(details || missing ? strayNotes(sheet) : []),
      ...(!details ? [] : way && room ? linkSections(form, room, way) : thingSections(form, details, others)),
    ),
  );
}
