// The form for any value, made from the table of keys.

import { choose } from '../dialogs.js';
import { button, el, select, signButton } from '../elements.js';
import { redraw } from '../redraw.js';
import { entriesOf } from './entries.js';
import { field, helpFor, slotName } from './fields.js';
import { foldButton, isFolded } from './folds.js';
import { draftNote } from './notes.js';
import { fit, formName, formOf, formsOf, isRequired, keysOf, recast, starter, usualKeys } from './schema.js';
import { asText, spellingIn, valueAt } from './values.js';

/** @import { Child } from '../elements.js' */
/** @import { Key } from '../protocol.js' */
/** @import { Workspace } from '../workspace.js' */
/** @import { Slot } from './fields.js' */
/** @import { Sheet } from './sheet.js' */
/** @import { Path } from './values.js' */

/**
 * @typedef {object} Form
 * @property {Workspace} workspace
 * @property {Sheet} sheet
 * @property {Path} root Where in the thing the form begins.
 * @property {boolean} locked
 */

/**
 * Puts a new value in a form, and moves the focus to its first blank.
 * @param {Sheet} sheet
 * @param {Path} path
 * @param {any} value
 */
export function addValue(sheet, path, value) {
  sheet.folds.set(JSON.stringify(path), false);
  sheet.set(path, value);
  redraw(() => {
    const added = document.querySelector(`#inspector [data-key="${CSS.escape(JSON.stringify(path))}"]`);
    const controls = /** @type {HTMLInputElement[]} */ ([
      ...(added?.querySelectorAll('[aria-description], .add') ?? []),
    ]);
    (controls.find((control) => control.value === '') ?? controls[0])?.focus();
  });
}

/**
 * @param {Form} form
 * @param {Slot} slot
 */
function formPicker(form, { path, type, value }) {
  const forms = formsOf(type);
  if (forms.length < 2 || form.locked) return false;
  const current = formOf(type, value);
  // It waits to be saved, since the arrow keys pass through forms that would lose part of the value.
  const change = (/** @type {any} */ { target }) =>
    form.sheet.put(path, recast(value ?? '', current, forms[target.value]), 'waiting');
  return select(
    forms.map((one, index) => [String(index), formName(one)]),
    {
      class: 'form-picker',
      'aria-label': `Form of ${slotName(form, path)}`,
      value: String(forms.indexOf(current)),
      on: { change },
    },
  );
}

/**
 * The thing that a value names or defines, if it has a form of its own.
 * @param {Form} form
 * @param {Slot} slot
 */
function thingIn({ sheet, workspace }, { path, type, value }) {
  const defines = type.kind === 'object' && (type.of === 'item' || type.of === 'npc');
  const id = defines ? valueAt(value, ['id']) : value;
  if (type.count !== 'one' || typeof id !== 'string' || !id || sheet.draftAround(path)) return undefined;
  const kinds = defines ? [type.of ?? ''] : type.names.filter((kind) => kind !== 'node' && kind !== 'door');
  const kind =
    kinds.length === 1
      ? kinds[0]
      : workspace.plan?.things.find((one) => one.id === id && kinds.includes(one.kind))?.kind;
  return kind ? { kind, id } : undefined;
}

/**
 * @param {Form} form
 * @param {Slot} slot Its type is one form, and not a choice of them.
 * @returns {Child[]}
 */
function bodyOf(form, slot) {
  const { path, type, value } = slot;
  if (value !== undefined && fit(type, value) === 0) return [el('pre', {}, asText(value))];
  if (type.count !== 'one') return entriesOf(form, slot);
  return type.kind === 'object' ? membersOf(form, [type.of ?? ''], path, value) : [field(form, slot)];
}

/**
 * A value with its label, its buttons and any remark on it.
 * @param {Form} form
 * @param {Slot} declared
 * @param {string} label Empty for an entry of a list.
 * @param {Child[]} tools
 * @returns {HTMLElement}
 */
export function row(form, declared, label, ...tools) {
  const slot = { ...declared, type: formOf(declared.type, declared.value) };
  const { path, type, value, key } = slot;
  const name = slotName(form, path);
  const thing = thingIn(form, slot);
  const open = () => thing && form.workspace.select(thing);
  const isGroup = !thing && (type.count !== 'one' || type.kind === 'object');
  const folded = isGroup && isFolded(form, slot);
  const body =
    thing && type.kind === 'object'
      ? [button(String(value.name ?? thing.id), open, { class: 'link' })]
      : folded
        ? []
        : bodyOf(form, slot);
  // A usual word or text is removed by emptying it.
  const removable =
    !form.locked && value !== undefined && !slot.required && (!slot.usual || isGroup || type.kind === 'choice');
  const layout = isGroup ? 'group' : type.kind === 'text' && label ? 'wide' : 'line';
  const control = isGroup ? undefined : /** @type {HTMLElement} */ (body[0]);
  return el(
    'div',
    {
      class: `row ${layout}`,
      'data-key': JSON.stringify(path),
      'data-help': helpFor(key),
      role: isGroup && 'group',
      'aria-label': isGroup && name,
    },
    isGroup && foldButton(form.sheet, slot, label || `${key.name} ${Number(path.at(-1)) + 1}`, folded),
    control && label !== '' && el('label', { class: 'label', for: control.id }, label),
    el('div', { class: 'body' }, ...body),
    el(
      'div',
      { class: 'tools' },
      thing && signButton('→', `Open ${thing.id}`, open),
      !folded && !(thing && type.kind === 'object') && formPicker(form, declared),
      ...tools,
      removable && signButton('×', `Remove ${name}`, () => form.sheet.set(path, undefined)),
    ),
    draftNote(form.sheet, path),
  );
}

/**
 * @param {Form} form
 * @param {Path} path
 * @param {Key[]} unset
 */
function addKeyButton(form, path, unset) {
  const owner = slotName(form, path);
  const title = owner ? `Add a key to ${owner}` : 'Add a key';
  const options = unset.map((key) => ({
    name: key.name,
    help: helpFor(key),
    pick: () => addValue(form.sheet, [...path, key.name], form.sheet.inheritedAt([...path, key.name]) ?? starter(key)),
  }));
  return button('+ key', () => choose(title, options), { class: 'add', 'aria-label': title, 'data-key': 'add' });
}

/**
 * The keys of an object that are set, required or usual, and a way to add the rest.
 * @param {Form} form
 * @param {string[]} shapes
 * @param {Path} path
 * @param {any} object
 * @param {string[]} [elsewhere] Keys that the page edits in some other way.
 * @returns {Child[]}
 */
export function membersOf(form, shapes, path, object, elsewhere = []) {
  const all = shapes.flatMap((shape) => keysOf(shape));
  const keys = all.filter((key) => !elsewhere.includes(key.name) && all.find(({ name }) => name === key.name) === key);
  const usual = shapes.flatMap((shape) => usualKeys(shape, object));
  /** @param {Key} key */
  const rank = (key) => (usual.includes(key.name) ? usual.indexOf(key.name) : usual.length);
  const slots = keys
    .sort((one, other) => rank(one) - rank(other))
    .map((key) => {
      const spelt = spellingIn(object, key.name);
      return {
        path: [...path, spelt],
        type: key,
        key,
        value: valueAt(object, [spelt]),
        required: isRequired(key),
        usual: usual.includes(key.name),
      };
    });
  const shown = slots.filter((slot) => slot.value !== undefined || ((slot.required || slot.usual) && !form.locked));
  const unset = slots.filter((slot) => !shown.includes(slot)).map(({ key }) => key);
  const unknown = Object.keys(object ?? {}).filter(
    (own) => !all.some(({ name }) => name.toLowerCase() === own.toLowerCase()),
  );
  return [
    ...shown.map((slot) => row(form, slot, slot.key.name)),
    unknown.length > 0 && el('p', { class: 'empty' }, `Shown only in the source: ${unknown.join(', ')}`),
    unset.length > 0 && !form.locked && addKeyButton(form, path, unset),
  ];
}
