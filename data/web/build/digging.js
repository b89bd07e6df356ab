// Making rooms and links.

import { ask } from './dialogs.js';
import { focusSoon } from './redraw.js';
import { WAYS } from './words.js';

/** @import { Field } from './dialogs.js' */
/** @import { Room } from './protocol.js' */
/** @import { Workspace } from './workspace.js' */

/**
 * @param {Room} [room]
 * @returns {Field} The directions in which it has no exit.
 */
const freeWays = (room) => ({
  name: 'direction',
  label: 'Direction',
  choices: Object.keys(WAYS).flatMap((way) => (room?.exits[way] ? [] : [[way]])),
});

/**
 * Asks for the new room's name, and for whatever is not given.
 * @param {Workspace} workspace
 * @param {string} [room]
 * @param {string} [way]
 */
export function askToDig(workspace, room, way) {
  const { zones = [], zone = '' } = workspace.plan ?? {};
  const choices = [{ id: '', name: 'No zone' }, ...zones]
    .filter(({ id }) => workspace.mayEdit(id))
    .map(({ id, name }) => [id, name || id]);
  const likely = [workspace.emptyZone || zone, zone].find((id) => workspace.mayEdit(id));
  /** @type {(Field | false)[]} */
  const fields = [
    { name: 'name', label: 'Name of the new room' },
    !room && { name: 'room', label: 'From the room', names: ['room'] },
    !way && freeWays(workspace.rooms.get(room ?? '')),
    choices.length > 1 && { name: 'zone', label: 'In the zone', choices, value: likely },
  ];
  ask({
    title: room
      ? `Dig ${way ? `${way} ` : ''}from ${workspace.nameOf({ kind: 'room', id: room })}`
      : 'Dig in from another room',
    fields: fields.filter((field) => field !== false),
    action: 'Dig',
    async run(answers) {
      const reply = await workspace.make({ op: 'dig', room, direction: way, zone, ...answers });
      return { ...reply, after: () => reply.ok && focusSoon('#map') };
    },
  });
}

/**
 * @param {Workspace} workspace
 * @param {string} room
 * @param {string} direction
 * @param {string} to
 * @param {boolean} oneWay
 */
export const link = (workspace, room, direction, to, oneWay) =>
  workspace.edit({ op: 'link', room, direction, to, one_way: oneWay });

/**
 * @param {Workspace} workspace
 * @param {Room} room
 */
export const askToLink = (workspace, room) =>
  ask({
    title: `Link ${room.name} to another room`,
    fields: [
      { name: 'to', label: 'To the room', names: ['room'] },
      freeWays(room),
      { name: 'oneWay', label: 'One way only', flag: true },
    ],
    action: 'Link',
    run: ({ direction, to, oneWay }) => link(workspace, room.id, direction, to, oneWay !== ''),
  });

/**
 * @param {Workspace} workspace
 * @param {string} room
 * @param {string} direction
 * @param {boolean} oneWay
 */
export async function unlink(workspace, room, direction, oneWay) {
  if ((await workspace.edit({ op: 'unlink', room, direction, one_way: oneWay })).ok)
    await workspace.select({ kind: 'room', id: room });
}

/**
 * Locks a door, with a key that is made for it.
 * @param {Workspace} workspace
 * @param {string} room
 * @param {string} direction
 */
export const askToLock = (workspace, room, direction) =>
  ask({
    title: 'Lock with a new key',
    text: 'Put the key where a player can reach it without passing this door.',
    fields: [
      { name: 'name', label: 'Name of the key', value: 'iron key' },
      { name: 'place', label: 'It lies in the room', names: ['room'], value: room },
    ],
    action: 'Lock',
    async run({ name, place }) {
      const made = await workspace.edit({ op: 'create', kind: 'item', name, room: place });
      return made.ok
        ? workspace.edit({ op: 'door', room, direction, keys: [], value: { status: 'locked', key: made.thing.id } })
        : made;
    },
  });
