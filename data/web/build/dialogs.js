// Questions in a modal dialog. The browser keeps the focus inside it, and gives it back afterwards.

import { el, select, button, show, withCode } from './elements.js';
import { suggesting } from './form/suggestions.js';

/** @import { Child } from './elements.js' */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string} [value]
 * @property {string[][]} [choices] Makes it a menu.
 * @property {string[]} [names] The kinds of thing whose ids it suggests.
 * @property {boolean} [flag] Makes it a checkbox, whose answer is empty unless it is ticked.
 * @property {boolean} [optional]
 */

/** @typedef {{ok: boolean, message?: string, after?: () => unknown}} Outcome `after` runs once the dialog has closed. */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} [text]
 * @property {Field[]} [fields]
 * @property {string} action The words on its button.
 * @property {(answers: Record<string, string>) => Outcome | Promise<Outcome>} run A refusal keeps it open.
 */

/**
 * @param {string} title
 * @param {Child[]} children
 */
function open(title, ...children) {
  const dialog = /** @type {HTMLDialogElement} */ (
    el('dialog', { 'aria-label': title }, el('h2', {}, title), ...children)
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

/** @param {Field} field */
function labelled({ name, label, value, choices, names = [], flag, optional }) {
  if (flag) return el('label', { class: 'tick' }, el('input', { type: 'checkbox', name }), label);
  const common = { name, value, 'aria-label': label };
  const control = choices
    ? select(choices, common)
    : el('input', { ...common, required: !optional, autocomplete: 'off', ...suggesting(names) });
  return el('label', {}, el('span', {}, label), control);
}

/** @param {Question} question */
export function ask({ title, text, fields = [], action, run }) {
  const refusal = el('p', { class: 'refusal', role: 'alert' });
  let busy = false;
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function submit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const data = new FormData(event.target);
    const outcome = await run(
      Object.fromEntries(fields.map(({ name }) => [name, String(data.get(name) ?? '').trim()])),
    );
    busy = false;
    show(refusal, ...withCode(outcome.ok ? '' : (outcome.message ?? '')));
    if (outcome.ok) dialog.close();
    outcome.after?.();
  }
  const buttons = el(
    'div',
    { class: 'buttons' },
    el('button', { class: 'primary' }, action),
    button('Cancel', () => dialog.close()),
  );
  const intro = text !== undefined && el('p', {}, ...withCode(text));
  const dialog = open(title, el('form', { on: { submit } }, intro, ...fields.map(labelled), refusal, buttons));
  dialog.querySelector('input')?.select();
}

/**
 * Offers a list that typing narrows. Enter takes the first.
 * @param {string} title
 * @param {{name: string, help: string, pick: () => unknown}[]} options
 */
export function choose(title, options) {
  const list = el('div', { class: 'options' });
  /** @param {string} typed */
  function narrow(typed) {
    const wanted = typed.trim().toLowerCase();
    /** @type {((option: typeof options[0]) => boolean)[]} */
    const tests = [
      ({ name }) => name.toLowerCase() === wanted,
      ({ name }) => name.toLowerCase().includes(wanted),
      ({ help }) => help.toLowerCase().includes(wanted),
    ];
    const found = [...new Set(tests.flatMap((test) => options.filter(test)))];
    const buttons = found.map(({ name, help, pick }) =>
      button(el('span', {}, el('b', {}, name), ' ', ...withCode(help)), () => {
        dialog.close();
        pick();
      }),
    );
    show(list, ...buttons, found.length === 0 && el('p', { class: 'empty' }, 'Nothing matches.'));
  }
  const on = {
    input: (/** @type {any} */ { target }) => narrow(target.value),
    /** @param {KeyboardEvent} event */
    keydown(event) {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      list.querySelector('button')?.click();
    },
  };
  const filter = el('input', { 'aria-label': 'Filter', placeholder: 'Type to narrow the list', on });
  const dialog = open(
    title,
    filter,
    list,
    el(
      'div',
      { class: 'buttons' },
      button('Cancel', () => dialog.close()),
    ),
  );
  narrow('');
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function inform(title, ...children) {
  const dialog = open(
    title,
    ...children,
    el(
      'div',
      { class: 'buttons' },
      button('Close', () => dialog.close()),
    ),
  );
}
