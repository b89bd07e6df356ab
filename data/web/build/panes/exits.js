// The inspector's sections for a room's exits, and for one link with its door.

import { askToDig, askToLink, askToLock, link, unlink } from '../digging.js';
import { button, el } from '../elements.js';
import { membersOf, row } from '../form/form.js';
import { keysOf } from '../form/schema.js';
import { spellingIn, valueAt } from '../form/values.js';
import { follow } from '../map/keys.js';
import { focusSoon } from '../redraw.js';
import { WAYS, doorWords } from '../words.js';

/** @import { Child } from '../elements.js' */
/** @import { Form } from '../form/form.js' */
/** @import { Room } from '../protocol.js' */

/**
 * @param {Form} form
 * @param {Room} room
 */
export function exitsSection({ workspace, sheet, locked }, room) {
  const exits = Object.entries(room.exits).map(([way, exit]) => {
    const name = exit.to ? workspace.nameOf({ kind: 'room', id: exit.to }) : `the adventure ${exit.play}`;
    const open = () =>
      workspace.select({ kind: 'room', id: room.id, way }).then(() => focusSoon('#inspector .jobs button'));
    const isUnsaved = sheet.drafts.some(({ path }) => path.slice(0, 2).includes(way));
    const door = `${doorWords(exit) || 'no door'}${isUnsaved ? ', not saved' : ''}`;
    return el(
      'li',
      { 'data-key': way },
      el('span', { class: 'label' }, `${WAYS[way].arrow} ${way}`),
      button(name, () => follow(workspace, room, way), { class: 'link', 'aria-label': `Go ${way} to ${name}` }),
      button(door, open, { class: 'add', 'aria-label': `The link ${way}: ${door}` }),
    );
  });
  const making = el(
    'div',
    { class: 'buttons' },
    button('Dig…', () => askToDig(workspace, room.id)),
    button('Link…', () => askToLink(workspace, room)),
  );
  return el('section', { class: 'exits' }, el('h2', {}, 'Exits'), el('ul', {}, ...exits), !locked && making);
}

/**
 * @param {Form} form
 * @param {Room} room
 * @param {string} way
 * @returns {Child[]}
 */
export function linkSections(form, room, way) {
  const { workspace, sheet, locked } = form;
  const exits = spellingIn(sheet.value, 'exits');
  const path = [exits, spellingIn(valueAt(sheet.value, [exits]), way)];
  const door = valueAt(sheet.value, path);
  const to = workspace.rooms.get(room.exits[way].to ?? '');
  const returning = to?.exits[WAYS[way].back];
  /** @param {object} [value] */
  const setDoor = (value) => workspace.edit({ op: 'door', room: room.id, direction: way, keys: [], value });
  const jobs = [
    button(door ? 'Remove the door' : 'Add a door', () => setDoor(door ? undefined : { status: 'closed' })),
    !room.exits[way].key && button('Lock with a new key', () => askToLock(workspace, room.id, way)),
  ];
  const changes = [
    to &&
      returning?.to === room.id &&
      button('Make one-way', () =>
        workspace.edit({ op: 'unlink', room: to.id, direction: WAYS[way].back, one_way: true }),
      ),
    to && !returning && button('Add the way back', () => link(workspace, to.id, WAYS[way].back, room.id, true)),
    button('Unlink', () => unlink(workspace, room.id, way, false)),
  ];
  const key = keysOf('node').find(({ name }) => name === way);
  const own = [spellingIn(sheet.value, way)];
  return [
    el('div', { class: 'jobs buttons' }, ...(locked ? [] : jobs)),
    door &&
      el(
        'section',
        { class: 'door' },
        el('h2', {}, 'Door'),
        el('div', { class: 'form' }, ...membersOf({ ...form, root: path }, ['door'], path, door)),
      ),
    el(
      'section',
      { class: 'leads' },
      el('h2', {}, returning?.to === room.id ? 'Both ways' : 'One way'),
      key &&
        el(
          'div',
          { class: 'form' },
          row(form, { path: own, type: key, key, value: valueAt(sheet.value, own), required: true }, way),
        ),
      !locked && el('div', { class: 'buttons' }, ...changes),
    ),
  ];
}
