// The way in: by name and password, or by the link that `rushlight edit` prints.

import { byId, inputById, setText } from '../../dom.js';
import { keepToken } from '../../token.js';
import { redraw } from '../redraw.js';

/** @import { Session } from '../../session.js' */

/** Takes the secret out of the address, to log in with. */
function takeKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get('key');
  if (!key) return false;
  history.replaceState(null, '', location.pathname);
  // Only `rushlight edit` prints such a link. Elsewhere it could only put a builder into a stranger's account.
  if (['127.0.0.1', 'localhost'].includes(location.hostname)) keepToken(key);
  return true;
}

export class Door {
  /** Why the latest attempt failed, or the login ended. */
  message = '';
  #session;
  /** @type {{account: string, password: string} | null} Held only until there is a connection. */
  #credentials = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    takeKey();
    addEventListener('hashchange', () => takeKey() && location.reload());
    byId('login').addEventListener('submit', (event) => {
      event.preventDefault();
      this.#credentials = { account: inputById('account').value, password: inputById('password').value };
      inputById('password').value = this.message = '';
      session.connect();
      redraw();
    });
  }

  /**
   * @param {string} name
   * @param {any} body
   */
  hear(name, body) {
    if (name === 'Char.Login.Result') this.message = body.success ? '' : body.message;
    else if (name === 'Core.Goodbye') this.message = body;
  }

  render() {
    const session = this.#session;
    if (this.#credentials && session.sendMessage('Char.Login.Credentials', this.#credentials)) this.#credentials = null;
    if (session.link === 'offline') this.#credentials = null;
    setText(byId('login-refusal'), session.refusal || this.message);
    setText(byId('login-notice'), session.door?.notice ?? '');
    const isClosed = session.door?.registration === false;
    byId('login-open').hidden = isClosed;
    byId('login-closed').hidden = !isClosed;
  }
}
