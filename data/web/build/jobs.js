// The common jobs on a thing, each of which the form could also do in several steps.

import { ask, choose } from './dialogs.js';
import { valueAt } from './form/values.js';
import { GAME, kindName, thingName } from './words.js';

/** @import { Sheet } from './form/sheet.js' */
/** @import { Thing } from './protocol.js' */
/** @import { Workspace } from './workspace.js' */

const FIRST_SCRIPT = `-- Each function in the table "on" handles a verb or an event. For example:
--
-- function on.knock(e)
--   run { tell = "Nobody answers {actor}." }
-- end
`;

/**
 * @param {Workspace} workspace
 * @param {string} kind
 */
export function askToCreate(workspace, kind) {
  // A new quest or encounter begins by naming a room. An item or a creature would be placed in it.
  const room = kind === 'item' || kind === 'npc' ? undefined : workspace.room?.id;
  ask({
    title: `New ${kindName(kind)}`,
    text:
      kind === 'zone' ? 'A zone begins as a draft, which is closed to players until an admin publishes it.' : undefined,
    fields: [{ name: 'name', label: 'Name' }],
    action: 'Create',
    run: ({ name }) => workspace.make({ op: 'create', kind, name, room, zone: workspace.plan?.zone }),
  });
}

/**
 * @param {Workspace} workspace
 * @param {string} room
 * @param {'item' | 'npc'} kind
 */
export const askToPlace = (workspace, room, kind) =>
  ask({
    title: `Add ${kind === 'item' ? 'an item' : 'a creature'} to ${workspace.nameOf({ kind: 'room', id: room })}`,
    fields: [
      { name: 'name', label: 'Name of a new one', optional: true },
      { name: 'id', label: 'Or the id of one that exists', names: [kind], optional: true },
    ],
    action: 'Add',
    run({ name, id }) {
      if (!name === !id) return { ok: false, message: 'Fill in just one of the two.' };
      if (name) return workspace.make({ op: 'create', kind, name, room });
      return workspace.edit({ op: 'set', kind: 'room', id: room, keys: [`${kind}s`, '+'], value: id });
    },
  });

/**
 * @param {Workspace} workspace
 * @param {Sheet} sheet A creature's.
 */
export async function giveDialogue(workspace, { thing, details }) {
  const made = await workspace.edit({
    op: 'create',
    kind: 'dialogue',
    name: workspace.nameOf(thing),
    zone: details?.zone,
  });
  if (!made.ok) return;
  await workspace.edit({ op: 'set', ...thing, keys: ['dialogue'], value: made.thing.id, seen: {} });
  await workspace.select(made.thing);
}

/**
 * Makes the thing a script if it has none, or a copy if its script is bundled.
 * @param {Workspace} workspace
 * @param {Sheet} sheet
 * @returns {Promise<string | undefined>} The script's file.
 */
export async function scriptOf(workspace, sheet) {
  const { script, may_edit: mayEdit } = sheet.details ?? {};
  if (mayEdit && !workspace.plan?.files.find(({ name }) => name === script?.file)?.may_edit) {
    await workspace.edit({
      op: 'script',
      ...sheet.thing,
      before: script?.text ?? '',
      after: script?.text ?? FIRST_SCRIPT,
    });
    await workspace.refresh();
  }
  return sheet.details?.script?.file;
}

const ENDINGS = [
  { name: 'Reach a room', help: 'The party wins by walking into it.', key: 'in', kind: 'room' },
  { name: 'Carry an item', help: 'The party wins by picking it up.', key: 'carries', kind: 'item' },
  { name: 'Kill a creature', help: 'The party wins when it is dead.', key: 'dead', kind: 'npc' },
];

/** @param {Workspace} workspace */
export function askHowToWin(workspace) {
  /** @param {typeof ENDINGS[0]} ending */
  const askWhich = ({ name, help, key, kind }) =>
    ask({
      title: name,
      text: help,
      fields: [{ name: 'id', label: `The ${kindName(kind)}`, names: [kind] }],
      action: 'Set',
      run: ({ id }) => workspace.edit({ op: 'set', ...GAME, keys: ['win-condition'], value: { [key]: id } }),
    });
  choose(
    'How is it won?',
    ENDINGS.map((ending) => ({ ...ending, pick: () => askWhich(ending) })),
  );
}

/**
 * @param {Workspace} workspace
 * @param {Thing} thing
 */
export const askForId = (workspace, thing) =>
  ask({
    title: `Change the id of ${thingName(thing)}`,
    text: 'Everything that refers to it is changed too, and saved games follow it.',
    fields: [{ name: 'id', label: 'New id', value: thing.id }],
    action: 'Change',
    async run({ id }) {
      const reply = await workspace.edit({ op: 'set', ...thing, keys: ['id'], value: id });
      if (reply.ok) await workspace.select(reply.thing);
      return reply;
    },
  });

/**
 * @param {Workspace} workspace
 * @param {Thing} thing
 */
export async function askToDelete(workspace, thing) {
  /** @type {Thing[]} */
  const users = valueAt(await workspace.ask({ op: 'get', ...thing }), ['used_by']) ?? [];
  const neighbour =
    thing.kind === 'room' && Object.values(workspace.rooms.get(thing.id)?.exits ?? {}).find(({ to }) => to)?.to;
  ask({
    title: `Delete ${thingName(thing)}?`,
    text: `${users.length > 0 ? `It is used by ${users.map(thingName).join(', ')}.` : 'Nothing refers to it.'} Undo brings it back.`,
    action: 'Delete',
    async run() {
      const reply = await workspace.edit({ op: 'delete', ...thing });
      if (reply.ok && neighbour) await workspace.select({ kind: 'room', id: neighbour });
      return reply;
    },
  });
}
