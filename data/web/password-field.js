// The masked field, which stands in for the command field whenever what is typed may be a password.

import { inputById } from './dom.js';
import { label } from './labels.js';
import { leadOf } from './secrets.js';

/** @import { Session } from './session.js' */
/** @import { Story } from './story.js' */

const MASK = '••••••••';

export class PasswordField {
  #field = inputById('password');
  #command = inputById('command');
  /** The start of a line such as `connect NAME PASSWORD`, of which the field has the rest. */
  #lead = '';
  /** The question went with its connection, and the player may still be typing the answer. */
  #cutOff = false;
  /** @type {string[]} Entered before the question that they answer is known. */
  #held = [];
  #session;
  #story;

  /**
   * @param {Session} session
   * @param {Story} story
   * @param {() => void} changed
   */
  constructor(session, story, changed) {
    this.#session = session;
    this.#story = story;
    this.#field.addEventListener('input', changed);
    this.#field.addEventListener('keydown', (event) => {
      if (event.key === 'Escape') {
        this.#discard();
      } else if (event.key === 'Backspace' && this.#lead && !this.#field.value) {
        this.#command.value = this.#lead.trimEnd();
        this.#lead = '';
      } else {
        return;
      }
      event.preventDefault();
      changed();
    });
  }

  get shown() {
    return !this.#field.hidden;
  }

  get #inUse() {
    return this.#cutOff || this.#lead !== '' || this.#field.value !== '';
  }

  /** What stands before the field in place of the server's prompt, if anything. */
  get caption() {
    return this.#cutOff ? label('cutOff') : this.#lead.trim();
  }

  /** Takes over from the command field, or hands back to it. Must follow each change to either. */
  update() {
    const session = this.#session;
    this.#release();
    if (!this.#inUse && this.#command.value) this.#takeOver();
    this.#show(this.#inUse || session.secret || (this.shown && session.wary));
  }

  submit() {
    const { value } = this.#field;
    if (this.#lead) {
      if (!this.#session.send(this.#lead + value, { wary: true })) return;
      if (this.#session.state.hero) this.#story.echo(this.#lead + (value && MASK));
    } else if (!this.#cutOff) {
      this.#held.push(value);
    }
    this.#discard();
  }

  /** @param {boolean} expected The server said goodbye, and the page is not going back. */
  dropped(expected) {
    this.#held = [];
    if (this.#lead || !this.shown) return;
    this.#cutOff = !expected || this.#field.value !== '';
    this.#field.value = '';
  }

  /** The player has turned to something else, so is no longer typing a password. */
  dismiss() {
    if (this.#cutOff) this.#discard();
  }

  clear() {
    const cutOff = this.#cutOff || this.#lead !== '';
    this.#discard();
    this.#cutOff = cutOff;
  }

  #discard() {
    this.#field.value = this.#lead = '';
    this.#cutOff = false;
  }

  #takeOver() {
    const line = this.#command.value.trimStart();
    // A quick typist begins a password before it is asked for.
    const early = this.#session.wary;
    this.#lead = early ? '' : leadOf(line, this.#session.state);
    if (!early && !this.#lead) return;
    this.#field.value = early ? this.#command.value : line.slice(this.#lead.length);
    this.#command.value = '';
  }

  /** Anything but a question would take a password for a command or a name, and might repeat it. */
  #release() {
    const session = this.#session;
    while (this.#held.length > 0 && !session.answered) {
      const [line] = this.#held.splice(0, 1);
      if (session.secret) this.#story.echo(`${session.prompt} ${MASK}`);
      if (session.secret || session.askingYesOrNo) session.send(line, { wary: true });
      else if (line) this.#story.warn(label('withheld'));
    }
  }

  /** @param {boolean} shown */
  #show(shown) {
    if (shown === this.shown) return;
    const focused = document.activeElement === this.#field;
    this.#field.hidden = !shown;
    this.#command.hidden = shown;
    if (shown) this.#field.focus();
    else if (focused) this.#command.focus();
  }
}
