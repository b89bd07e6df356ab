// A visit that began at /join/CODE.

import { byId, focusCommandLine, setText } from './dom.js';
import { label } from './labels.js';

/** @import { Session } from './session.js' */

/** @param {string} code */
export const partyLink = (code) => `${location.origin}/join/${code}`;

/**
 * @param {string} path
 * @returns {string} Empty unless it is letters and digits only, so that a link cannot smuggle in a command.
 */
export const codeIn = (path) => /^\/join\/([a-z\d]{1,16})\/?$/i.exec(path)?.[1].toUpperCase() ?? '';

export class Invitation {
  #code = codeIn(location.pathname);
  #tried = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    byId('join').dataset.command = `join ${this.#code}`;
    byId('dismiss').addEventListener('click', () => {
      this.#close();
      this.update();
    });
  }

  /** Joins once, after a login. The offer then stands until it is taken or dismissed. */
  update() {
    const { state, playing, resumed } = this.#session;
    if (this.#code && state.party.code === this.#code) this.#close();
    if (this.#code && playing && !resumed && !this.#tried) {
      this.#tried = this.#session.send(`join ${this.#code}`);
    }
    const text = this.#code && label('invited', { code: this.#code });
    setText(byId('invited'), text);
    setText(byId('invitation-text'), text);
    byId('invitation').hidden = !this.#code || !state.hero;
  }

  #close() {
    this.#code = '';
    history.replaceState(null, '', '/');
    if (byId('invitation').contains(document.activeElement)) focusCommandLine();
  }
}
