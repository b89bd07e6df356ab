// Keeps the page and the game in the same language.

import { byId } from './dom.js';
import { LABELS, pageLanguage, translatePage } from './labels.js';
import { load, save } from './storage.js';

/** @import { Session } from './session.js' */

/** @returns {string | undefined} The last one picked, or else the browser's, if the page has it. */
function preferredLanguage() {
  const wishes = [load('localStorage', 'language'), ...navigator.languages.map((tag) => tag.split('-')[0])];
  return wishes.find((code) => Object.hasOwn(LABELS, code));
}

export class LanguagePicker {
  #select = /** @type {HTMLSelectElement} */ (byId('language'));
  /** @type {string | undefined} To be asked of the server, once it is not waiting for an answer. */
  #wanted;
  #heard = '';
  #greeted = false;
  #session;

  /**
   * @param {Session} session
   * @param {() => void} changed
   */
  constructor(session, changed) {
    this.#session = session;
    this.#show(preferredLanguage() ?? 'en');
    this.#select.addEventListener('change', () => {
      this.#wanted = this.#select.value;
      save('localStorage', 'language', this.#wanted);
      this.#show(this.#wanted);
      changed();
    });
  }

  /** The preference holds at the name prompt. After that the account's setting does. */
  update() {
    const session = this.#session;
    if (session.link !== 'online') {
      this.#greeted = false;
      return;
    }
    if (!this.#greeted && !session.resumed) this.#wanted ??= preferredLanguage();
    this.#greeted = true;

    const spoken = session.state.words.language;
    if (spoken && spoken !== this.#heard && !this.#wanted) this.#show(spoken);
    this.#heard = spoken;

    if (this.#wanted && (session.playing || session.askingName)) {
      if (this.#wanted !== spoken) session.send(`${session.playing ? 'set ' : ''}language ${this.#wanted}`);
      this.#wanted = undefined;
    }
  }

  /** @param {string} language */
  #show(language) {
    translatePage(language);
    this.#select.value = pageLanguage();
  }
}
