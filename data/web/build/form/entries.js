// The parts of a form for lists, and for maps whose keys the builder chooses.

import { ask } from '../dialogs.js';
import { button, signButton } from '../elements.js';
import { slotName } from './fields.js';
import { addValue, row } from './form.js';
import { entryOf, starter } from './schema.js';
import { elementsOf, startsWith, stepsOf, valueAt } from './values.js';

/** @import { Child } from '../elements.js' */
/** @import { Slot } from './fields.js' */
/** @import { Form } from './form.js' */

/** Lists whose order matters to the game. */
const ORDERED = [
  'steps',
  'options',
  'effect',
  'then',
  'else',
  'reward',
  'hints',
  'variants',
  'start',
  'rooms',
  'walkthrough',
];

/**
 * @param {Form} form
 * @param {Slot} slot
 */
function listEntries(form, { path, type, key, value }) {
  const { sheet, locked } = form;
  const entries = elementsOf(value);
  const movable = !locked && ORDERED.includes(key.name) && !sheet.drafts.some((draft) => startsWith(draft.path, path));
  /** @param {number} index */
  const raise = (index) =>
    sheet.set(path, [...entries.slice(0, index - 1), entries[index], entries[index - 1], ...entries.slice(index + 1)]);
  const rows = entries.map((entry, index) => {
    const own = [...path, index];
    const up = movable && index > 0 && signButton('↑', `Move ${slotName(form, own)} up`, () => raise(index));
    return row(form, { path: own, type: entryOf(type), key, value: entry }, '', up);
  });
  const add = () =>
    value === undefined
      ? addValue(sheet, path, starter(type))
      : addValue(sheet, [...path, entries.length], starter(entryOf(type)));
  return { rows, add };
}

/**
 * Asks for the name of an entry.
 * @param {string} title
 * @param {Slot} slot
 * @param {string} old
 * @param {(name: string) => any} then
 */
const askName = (title, { key, value }, old, then) =>
  ask({
    title,
    text: key.help,
    fields: [{ name: 'name', label: 'Name', value: old }],
    action: old ? 'Rename' : 'Add',
    run: ({ name }) =>
      valueAt(value, [name]) === undefined ? then(name) : { ok: false, message: 'There is already one of that name.' },
  });

/**
 * @param {Form} form
 * @param {Slot} slot
 */
function mapEntries(form, slot) {
  const { sheet, workspace, locked } = form;
  const { path, type, key, value } = slot;
  const rows = Object.entries(value ?? {}).map(([name, entry]) => {
    const own = [...path, name];
    /** @param {string} to */
    const rekey = (to) => workspace.edit({ op: 'rekey', ...sheet.thing, keys: stepsOf(own), to });
    const isSaved = !sheet.drafts.some((draft) => startsWith(draft.path, own) || startsWith(own, draft.path));
    const rename =
      !locked &&
      isSaved &&
      signButton('✎', `Rename ${slotName(form, own)}`, () => askName(`Rename ${name}`, slot, name, rekey));
    return row(form, { path: own, type: entryOf(type), key, value: entry ?? undefined }, name, rename);
  });
  // A speech with no replies can be plain text, but most go on to have some.
  const fresh = type.of === 'text-or-node' ? { text: '' } : starter(entryOf(type));
  const add = () =>
    askName(`Add to ${slotName(form, path)}`, slot, '', (name) => ({
      ok: true,
      after: () => addValue(sheet, [...path, name], fresh),
    }));
  return { rows, add };
}

/**
 * @param {Form} form
 * @param {Slot} slot
 * @returns {Child[]}
 */
export function entriesOf(form, slot) {
  const { rows, add } = slot.type.count === 'by-id' ? mapEntries(form, slot) : listEntries(form, slot);
  const name = `Add to ${slotName(form, slot.path)}`;
  return [
    ...rows,
    !form.locked && button(`+ ${slot.key.name}`, add, { class: 'add', 'aria-label': name, 'data-key': 'add' }),
  ];
}
