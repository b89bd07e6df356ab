// The address /join/CODE: an invitation on the way in, and afterwards the way back to the player's party.

import { byId, focusCommandLine, setText } from './dom.js';
import { label } from './labels.js';

/** @import { Session } from './session.js' */

/** @param {string} code */
export const partyLink = (code) => `${location.origin}/join/${code}`;

/**
 * @param {string} path
 * @returns {string} Empty unless it is letters and digits only, so that a link cannot smuggle in a command.
 *   The punctuation of a sentence around the link may follow it.
 */
export function codeIn(path) {
  try {
    return /^\/join\/([a-zA-Z\d]{1,16})[\p{P}\p{S}\s]*$/u.exec(decodeURIComponent(path))?.[1].toUpperCase() ?? '';
  } catch {
    return '';
  }
}

export class Invitation {
  /** Of a party to be joined. */
  #code = codeIn(location.pathname);
  /** The player was in it when last heard of. The history's state outlasts a reload, and no link has it. */
  #former = history.state?.member === true;
  /** `join` is on its way. */
  #joining = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    byId('join').addEventListener('click', () => this.#join());
    byId('dismiss').addEventListener('click', () => {
      this.#code = '';
      this.update();
    });
  }

  /**
   * Joins after a login. A player who comes back by token only gets the offer, as they may have left the
   * party or been put out of it.
   */
  update() {
    const { state, link, resumed } = this.#session;
    const inGame = link === 'online' && state.hero !== null;
    if (inGame) this.#follow(state.party.code);
    if (!resumed) this.#join();

    const text = this.#code && label(this.#former ? 'formerParty' : 'invited', { code: this.#code });
    setText(byId('invited'), text);
    setText(byId('invitation-text'), text);
    const offer = byId('invitation');
    const hidden = !this.#code || !inGame || this.#joining;
    if (hidden && offer.contains(document.activeElement)) focusCommandLine();
    offer.hidden = hidden;
  }

  dropped() {
    this.#joining = false;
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
  }

  /** The server's answer ends the invitation: either the player is in, or the story says why not. */
  #join() {
    if (!this.#code || this.#joining || !this.#session.playing) return;
    const done = () => {
      this.#code = '';
      this.#joining = false;
    };
    this.#joining = this.#session.send(`join ${this.#code}`, { done });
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
