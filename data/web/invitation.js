// The address /join/CODE: an invitation on the way in, and afterwards the way back to the player's party.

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
  /** Of a party to be joined. */
  #code = codeIn(location.pathname);
  /** The player was in it when last heard of. The history's state outlasts a reload, and no link has it. */
  #former = history.state?.member === true;
  #tried = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    byId('dismiss').addEventListener('click', () => {
      this.#code = '';
      this.update();
    });
  }

  /**
   * Joins once, after a login. The offer then stands until it is taken or dismissed. A player who comes
   * back by token only gets the offer, as they may have left the party or been put out of it.
   */
  update() {
    const { state, link, playing, resumed } = this.#session;
    const inGame = link === 'online' && state.hero !== null;
    if (inGame) this.#follow(state.party.code);
    if (this.#code && playing && !resumed && !this.#tried) {
      this.#tried = this.#session.send(`join ${this.#code}`);
    }

    const text = this.#code && label(this.#former ? 'formerParty' : 'invited', { code: this.#code });
    setText(byId('invited'), text);
    setText(byId('invitation-text'), text);
    byId('join').dataset.command = `join ${this.#code}`;
    const offer = byId('invitation');
    const hidden = !this.#code || !inGame;
    if (hidden && offer.contains(document.activeElement)) focusCommandLine();
    offer.hidden = hidden;
  }

  dropped() {
    const { code } = this.#session.state.party;
    if (!code || this.#code) return;
    this.#code = code;
    this.#former = true;
  }

  /** @param {boolean} sentAway Otherwise the next login leads back to the party. */
  ended(sentAway) {
    if (sentAway) showAddress('', false);
    this.#code = codeIn(location.pathname);
    this.#former = history.state?.member === true;
    this.#tried = false;
  }

  /** @param {string} party Its code, or empty. */
  #follow(party) {
    if (party === this.#code || (party && this.#former)) this.#code = '';
    showAddress(party || (this.#former ? '' : this.#code), party !== '');
  }
}

/**
 * @param {string} code
 * @param {boolean} member
 */
function showAddress(code, member) {
  const path = code ? `/join/${code}` : '/';
  if (path !== location.pathname || member !== history.state?.member) history.replaceState({ member }, '', path);
}
