// The field for commands, and the one for passwords that stands in for it.

import { completions } from './completion.js';
import { byId, inputById, setText } from './dom.js';
import { History } from './history.js';
import { label } from './labels.js';
import { announce } from './log.js';

/** @import { Session } from './session.js' */
/** @import { Story } from './story.js' */

const MASK = '••••••••';

export class CommandLine {
  #command = inputById('command');
  #password = inputById('password');
  #history = new History();
  /** @type {{shown: string, rest: string[]} | null} What Tab last offered, and has yet to. */
  #offered = null;
  #session;
  #story;

  /**
   * @param {Session} session
   * @param {Story} story
   */
  constructor(session, story) {
    this.#session = session;
    this.#story = story;
    this.#command.addEventListener('keydown', (event) => this.#onKey(event));
    byId('command-line').addEventListener('submit', (event) => {
      event.preventDefault();
      if (this.#password.hidden) this.#submitCommand();
      else this.#submitPassword();
    });
  }

  get #field() {
    return this.#password.hidden ? this.#command : this.#password;
  }

  /** Empty until it can be answered, and for the game's own prompt, whose figures are at the top of the page. */
  get #question() {
    const { link, prompt } = this.#session;
    return link !== 'online' || prompt.startsWith('<') ? '' : prompt;
  }

  focus() {
    this.#field.focus();
  }

  /** @param {string} command Offered for editing, up to any PLACEHOLDER in it. */
  suggest(command) {
    if (!this.#password.hidden) return;
    const isCode = /^\S+ [A-Z\d]{6}$/.test(command);
    this.#command.value = isCode ? command : command.replace(/(?<= )\[?\p{Lu}{3,}.*/u, '');
    this.focus();
  }

  render() {
    const { secret, link, state } = this.#session;
    if (link !== 'online') this.#password.value = '';
    // Output that interrupts a password turns echo on for a moment, which must not show the rest.
    this.#showPassword(secret || this.#password.value !== '');

    const prompt = byId('prompt');
    if (this.#question && this.#question !== prompt.textContent) announce(this.#question);
    setText(prompt, this.#question);
    this.#command.placeholder = state.hero && !this.#question ? label('commandHint') : '';
  }

  /** @param {boolean} shown */
  #showPassword(shown) {
    if (shown !== this.#password.hidden) return;
    const focused = document.activeElement === this.#field;
    // A quick typist has begun the password before it is asked for.
    if (shown) [this.#password.value, this.#command.value] = [this.#command.value, ''];
    this.#password.hidden = !shown;
    this.#command.hidden = shown;
    if (focused || shown) this.focus();
  }

  #submitPassword() {
    const password = this.#password.value;
    this.#password.value = '';
    if (this.#session.secret && this.#session.send(password)) this.#story.echo(`${this.#question} ${MASK}`);
    this.render();
  }

  #submitCommand() {
    const line = this.#command.value;
    const { answered, state } = this.#session;
    if (!this.#session.send(line)) return;
    this.#command.value = '';
    // A line typed ahead of the login's next question may be a password.
    if (answered && !state.hero) return;
    // `connect NAME PASSWORD` has a password in it, in whichever language it is typed.
    const guarded = !state.hero || /^\s*connect\s/i.test(line);
    if (!guarded) this.#history.add(line);
    const shown = guarded ? line.replace(/^(\s*\S+\s+\S+\s+)\S.*/, `$1${MASK}`) : line;
    if (shown) this.#story.echo(`${this.#question} ${shown}`.trim());
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    switch (event.key) {
      case 'ArrowUp':
      case 'ArrowDown':
        this.#command.value = this.#history.step(event.key === 'ArrowUp' ? -1 : 1, this.#command.value);
        break;
      case 'PageUp':
      case 'PageDown':
        this.#story.turn(event.key === 'PageUp' ? -1 : 1);
        break;
      case 'Escape':
        this.#command.value = '';
        break;
      case 'Tab':
        if (!this.#complete()) return;
        break;
      default:
        this.#offered = null;
        return;
    }
    event.preventDefault();
  }

  /** @returns {boolean} False once each completion has been shown, so that Tab moves on. */
  #complete() {
    const line = this.#command.value;
    const [shown, ...rest] = this.#offered?.shown === line ? this.#offered.rest : completions(line, this.#session.state);
    if (shown === undefined) return false;
    this.#command.value = shown;
    this.#offered = { shown, rest };
    announce(shown);
    return true;
  }
}
