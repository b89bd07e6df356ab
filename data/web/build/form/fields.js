// The controls for single values: words, texts, numbers, flags and choices.

import { el, select } from '../elements.js';
import { wordsOf } from './schema.js';
import { suggesting } from './suggestions.js';
import { stepsOf, valueAt } from './values.js';

/** @import { Key, Type } from '../protocol.js' */
/** @import { Form } from './form.js' */
/** @import { Path } from './values.js' */

/**
 * One place in a form.
 * @typedef {object} Slot
 * @property {Path} path
 * @property {Type} type
 * @property {any} value
 * @property {Key} key The row of the table that it is, or is an entry of.
 * @property {boolean} [required]
 * @property {boolean} [usual] It is shown even when it is not set.
 */

/**
 * @param {Form} form
 * @param {Path} path
 * @returns {string} Such as "triggers 2 action".
 */
export const slotName = ({ root }, path) => stepsOf(path.slice(root.length)).join(' ');

/** @param {Key} key */
export const helpFor = (key) =>
  key.help +
  (!key.default ? '' : key.default.startsWith('required') ? ` It is ${key.default}.` : ` Default: ${key.default}.`);

/**
 * @param {string} text
 * @param {Slot} slot
 */
function parse(text, { type, value }) {
  if (type.kind === 'text') return Array.isArray(value) && text.includes('\n') ? text.split('\n') : text;
  // Anything else stays as it was typed, for the server to judge.
  const isNumber = (type.kind === 'number' || type.kind === 'roll') && /^(0|-?[1-9]\d{0,8})$/.test(text);
  return isNumber ? Number(text) : text;
}

/**
 * @param {Form} form
 * @param {Slot} slot
 */
function typingListeners({ sheet }, slot) {
  const { path, type, required, usual } = slot;
  const isSaved = () => valueAt(sheet.saved, path) !== undefined;
  const finish = () => {
    if (sheet.draftAround(path)?.state !== 'typing') return;
    if (valueAt(sheet.value, path) === '' && !required && isSaved()) sheet.put(path, undefined);
    sheet.save(path);
  };
  return {
    /** @param {{target: HTMLInputElement}} event */
    input({ target: { value } }) {
      sheet.put(path, value === '' && usual && !required && !isSaved() ? undefined : parse(value, slot));
    },
    change: finish,
    blur: finish,
    /** @param {KeyboardEvent} event */
    keydown(event) {
      if (event.key === 'Enter' && (type.kind !== 'text' || event.ctrlKey || event.metaKey)) finish();
    },
  };
}

/**
 * @param {Form} form
 * @param {Slot} slot
 */
export function field(form, slot) {
  const { sheet, locked } = form;
  const { path, type, key, value } = slot;
  const draft = sheet.draftAround(path);
  const common = {
    id: `field ${JSON.stringify(path)}`.replaceAll(' ', '\u00a0'),
    'aria-label': slotName(form, path),
    'aria-description': helpFor(key).replaceAll('`', ''),
    'aria-invalid': draft?.refusal && draft.path.length === path.length && 'true',
    'data-unsaved': draft !== undefined,
  };
  const byDefault = key.default.startsWith('required') ? '' : key.default.replace(/[`"]/g, '');
  if (type.kind === 'flag') {
    const on = { change: (/** @type {any} */ { target }) => sheet.set(path, target.checked) };
    return el('input', {
      ...common,
      type: 'checkbox',
      disabled: locked,
      checked: /^true$/i.test(value ?? byDefault),
      on,
    });
  }
  if (type.kind === 'choice') {
    const written = String(value ?? '');
    const chosen = wordsOf(type).find((word) => word.toLowerCase() === written.toLowerCase());
    const choices = [
      ...(chosen ? [] : [[written, written || (value === undefined && byDefault) || 'Choose…']]),
      ...wordsOf(type).map((word) => [word]),
    ];
    const on = { change: (/** @type {any} */ { target }) => sheet.set(path, target.value) };
    return select(choices, { ...common, disabled: locked, value: chosen ?? written, on });
  }
  const text = Array.isArray(value) ? value.join('\n') : String(value ?? '');
  const inherited = sheet.inheritedAt(path);
  const placeholder = typeof inherited === 'string' ? inherited : byDefault;
  const typed = { ...common, readonly: locked, placeholder, value: text, on: typingListeners(form, slot) };
  if (type.kind === 'text') return el('textarea', { ...typed, rows: key.name === 'description' ? 4 : 2 });
  const inputmode = type.kind === 'number' && (type.least ?? 0) >= 0 && 'numeric';
  return el('input', { ...typed, ...suggesting(type.names), inputmode, autocomplete: 'off', spellcheck: 'false' });
}
