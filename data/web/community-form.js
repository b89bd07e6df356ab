// A form that turns into a command. It keeps what was typed until the state shows that the command worked.

import { html, setText } from './dom.js';
import { label } from './labels.js';

/** @import { Key } from './labels.js' */
/** @import { State } from './state.js' */

/** @typedef {Record<string, string>} Values By field, each on one line. */

/**
 * @typedef {object} FieldPlan
 * @property {string} name
 * @property {Key} key
 * @property {'word' | 'number' | 'line' | 'text'} kind
 * @property {number} [most] The server's limit on characters. It is shown and not enforced, which would cut a paste short.
 * @property {boolean} [optional]
 * @property {(state: State, about: string) => string} [usual] What it holds until the player changes it.
 */

/**
 * @typedef {object} FormPlan
 * @property {string} name
 * @property {FieldPlan[]} fields
 * @property {{key: Key, command: (values: Values) => string}[]} buttons Enter presses the first.
 * @property {(state: State, values: Values) => unknown} [outcome] Changes once the command has worked.
 *   Where the state cannot tell, the player reads the answer and presses Done.
 * @property {string} [then] The view that Done leads to.
 */

/** A word has nothing that would end it, or begin another command. */
const ATTRIBUTES = {
  word: { pattern: '\\s*[^\\s;,]+\\s*', autocapitalize: 'off', spellcheck: 'false' },
  number: { type: 'number', min: 1, max: 1_000_000_000, inputmode: 'numeric' },
  line: {},
  text: { rows: 4 },
};

/** @param {string} text */
const oneLine = (text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

class Field {
  #caption = html('span', {});
  #counter = html('small', { 'aria-hidden': 'true' });
  #usual = '';

  /** @param {FieldPlan} plan */
  constructor(plan) {
    this.plan = plan;
    const attributes = { name: plan.name, required: !plan.optional, autocomplete: 'off', ...ATTRIBUTES[plan.kind] };
    this.control = /** @type {HTMLInputElement} */ (html(plan.kind === 'text' ? 'textarea' : 'input', attributes));
    this.element = html('label', { 'data-kind': plan.kind }, this.#caption, this.#counter, this.control);
  }

  get value() {
    return this.plan.kind === 'number' ? String(this.control.valueAsNumber) : oneLine(this.control.value);
  }

  /** Null if the player has changed nothing. */
  get draft() {
    return this.control.value === this.#usual ? null : this.control.value;
  }

  reset() {
    this.control.value = this.#usual;
  }

  /**
   * @param {State} state
   * @param {string} about
   */
  render(state, about) {
    const { key, most, usual } = this.plan;
    const now = usual?.(state, about) ?? '';
    if (this.draft === null && now !== this.#usual) this.control.value = now;
    this.#usual = now;
    setText(this.#caption, label(key));
    if (!most) return;
    const { length } = [...this.value];
    setText(this.#counter, `${length}/${most}`);
    this.#counter.toggleAttribute('data-over', length > most);
  }
}

export class Form {
  /** @type {{values: Values, before: unknown} | null} What was sent, if it has not been edited since. */
  #sent = null;
  #plan;
  #about;
  #fields;
  #buttons;
  #done;

  /**
   * @param {FormPlan} plan
   * @param {string} about
   * @param {{state: () => State, run: (command: string, echo: string) => boolean, changed: () => void}} owner
   */
  constructor(plan, about, owner) {
    this.#plan = plan;
    this.#about = about;
    this.#fields = plan.fields.map((field) => new Field(field));
    this.#buttons = plan.buttons.map(() => html('button', {}));
    this.#done = html('button', { type: 'button', class: 'primary', 'data-section': plan.then });
    const buttons = html('div', { class: 'buttons' }, ...this.#buttons, this.#done);
    this.element = html('form', { name: plan.name }, ...this.#fields.map(({ element }) => element), buttons);

    this.#done.addEventListener('click', () => this.#reset());
    this.element.addEventListener('input', () => {
      this.#sent = null;
      owner.changed();
    });
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      const { key, command } = plan.buttons[Math.max(this.#buttons.findIndex((button) => button === event.submitter), 0)];
      const values = Object.fromEntries(this.#fields.map((field) => [field.plan.name, field.value]));
      if (plan.fields.some(({ name, optional }) => !optional && !values[name])) return;
      const echo = [label(key), values.name].filter(Boolean).join(': ');
      if (owner.run(command(values), echo)) this.#sent = { values, before: plan.outcome?.(owner.state(), values) };
    });
  }

  get drafts() {
    return this.#fields.map(({ draft }) => draft);
  }

  set drafts(drafts) {
    for (const [index, { control }] of this.#fields.entries()) control.value = drafts[index] ?? control.value;
  }

  /**
   * @param {State} state
   * @param {boolean} [asking] The server wants a yes or a no before it acts.
   */
  render(state, asking = false) {
    const { outcome, buttons } = this.#plan;
    if (this.#sent && outcome && outcome(state, this.#sent.values) !== this.#sent.before) this.#reset();
    for (const field of this.#fields) field.render(state, this.#about);

    const unsure = this.#sent !== null && !outcome && !asking;
    for (const [index, button] of this.#buttons.entries()) setText(button, label(unsure ? 'sendAgain' : buttons[index].key));
    this.#buttons[0].classList.toggle('primary', !unsure);
    setText(this.#done, label('done'));
    this.#done.hidden = !unsure;
  }

  #reset() {
    this.#sent = null;
    for (const field of this.#fields) field.reset();
  }
}
