// Keeps the page and the game in the same language.

import { byId } from './dom.js';
import { pageLanguage, preferLanguage, preferredLanguage, translatePage } from './labels.js';

/** @import { Session } from './session.js' */

export class LanguagePicker {
  #select = /** @type {HTMLSelectElement} */ (byId('language'));
  /** @type {string | undefined} Picked, and to be asked of the server once it is not waiting for an answer. */
  #wanted;
  #heard = '';
  #session;

  /**
   * @param {Session} session
   * @param {() => void} changed
   */
  constructor(session, changed) {
    this.#session = session;
    this.clear();
    this.#select.addEventListener('change', () => {
      this.#wanted = this.#select.value;
      preferLanguage(this.#wanted);
      this.#show(this.#wanted);
      changed();
    });
  }

  /** Only a pick is sent as a command, since an account keeps it. */
  update() {
    const session = this.#session;
    const spoken = session.state.words.language;
    if (spoken && spoken !== this.#heard && !this.#wanted) this.#show(spoken);
    this.#heard = spoken;

    const wanted = this.#wanted;
    if (wanted && (session.playing || session.askingName)) {
      // At the door the answer only says again what the page says.
      const quiet = !session.playing;
      session.send(`${quiet ? '' : 'set '}language ${wanted}`, { quiet, lost: () => (this.#wanted ??= wanted) });
      this.#wanted = undefined;
    }
  }

  /** Back to the browser's own language. */
  clear() {
    this.#wanted = undefined;
    this.#heard = '';
    this.#show(preferredLanguage() ?? 'en');
  }

  /** @param {string} language */
  #show(language) {
    translatePage(language);
    this.#select.value = byId('language-picker').dataset.code = pageLanguage();
  }
}
