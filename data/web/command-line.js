// The field for commands, and the prompt before it.

import { completions } from './completion.js';
import { byId, focusCommandLine, inputById, setText } from './dom.js';
import { History } from './history.js';
import { newest } from './keepsake.js';
import { label } from './labels.js';
import { announce } from './log.js';
import { PasswordField } from './password-field.js';
import { revealsSecret, wordsBeforeSecret } from './secrets.js';
import { Unsent } from './unsent.js';

/** @import { Session } from './session.js' */
/** @import { Story } from './story.js' */

export class CommandLine {
  #command = inputById('command');
  #history = new History();
  /** @type {{shown: string, rest: string[]} | null} What Tab last offered, and has yet to. */
  #offered = null;
  #password;
  #unsent;
  #session;
  #story;

  /**
   * @param {Session} session
   * @param {Story} story
   */
  constructor(session, story) {
    this.#session = session;
    this.#story = story;
    this.#password = new PasswordField(session, story, () => this.render());
    this.#unsent = new Unsent(this.#command, story);
    this.#command.addEventListener('keydown', (event) => this.#onKey(event));
    this.#command.addEventListener('input', () => this.render());
    byId('command-line').addEventListener('submit', (event) => {
      event.preventDefault();
      this.#password.update();
      if (this.#password.shown) this.#password.submit();
      else this.#submit();
      this.render();
    });
  }

  /** Empty until it can be answered, and for the game's own prompt, whose figures are at the top of the page. */
  get #question() {
    const { link, prompt } = this.#session;
    return link !== 'online' || prompt.startsWith('<') ? '' : prompt;
  }

  focus() {
    byId(this.#password.shown ? 'password' : 'command').focus();
  }

  /** @param {string} line Put in the field. A space at its end asks for more, and so raises a phone's keyboard. */
  suggest(line) {
    if (this.#password.shown) return;
    this.#command.value = line;
    if (line.endsWith(' ')) this.focus();
    else focusCommandLine();
  }

  snapshot() {
    return { lines: newest(this.#history.lines), draft: this.#command.value };
  }

  /** @param {ReturnType<CommandLine['snapshot']>} snapshot */
  restore({ lines, draft }) {
    for (const line of lines) this.#history.add(line);
    this.#command.value ||= draft;
  }

  /** @param {boolean} expected */
  dropped(expected) {
    this.#password.dropped(expected);
  }

  /** The player has pressed a button elsewhere. */
  turnAway() {
    this.#password.dismiss();
    this.render();
  }

  clear() {
    this.#history = new History();
    this.#offered = null;
    this.#unsent.clear();
    this.#password.clear();
  }

  render() {
    this.#password.update();
    const prompt = byId('prompt');
    const text = this.#password.caption || this.#question;
    if (text && text !== prompt.textContent) announce(text);
    setText(prompt, text);
    this.#command.placeholder = this.#session.state.hero && !text ? label('commandHint') : '';
  }

  #submit() {
    const line = this.#command.value;
    const { state } = this.#session;
    const wary = wordsBeforeSecret(line, state) > 0;
    // Before a login any line may be a password, given to the wrong question.
    const open = state.hero !== null;
    if (!this.#session.send(line, { wary, lost: () => open && this.#unsent.giveBack(line) })) return;
    this.#command.value = '';
    if (!open) return;
    this.#history.add(line);
    if (line) this.#story.echo(`${this.#question} ${line}`.trim(), revealsSecret(line));
    if (!wary) this.#unsent.offerNext();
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
        this.#unsent.clear();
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
