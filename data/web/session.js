// Stays logged in across connections, and knows what the server is waiting for.

import { Connection } from './connection.js';
import { applyMessage, blankState } from './state.js';
import { currentToken, forgetToken, keepToken } from './token.js';

/** @import { Span } from './ansi.js' */

/**
 * @typedef {object} Listener
 * @property {(spans: Span[]) => void} line
 * @property {(name: string, body: any) => void} message
 * @property {() => void} changed
 */

const MODULES = ['Char 1', 'Char.Login.Token 1', 'Room 1', 'Party 1', 'Fight 1', 'Game 1', 'Comm 1'];
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 15_000;

export class Session {
  state = blankState();
  /** @type {'connecting' | 'online' | 'waiting' | 'offline'} `waiting` tries again by itself. */
  link = 'connecting';
  prompt = '';
  /** A line has been sent since the prompt, so what the next one answers is not yet known. */
  answered = false;
  /** The next line is a password. */
  secret = false;
  /** The login came from a token, and not from the player. */
  resumed = false;

  #listener;
  /** @type {Connection | null} */
  #connection = null;
  /** @type {Span[][] | null} The greeting, held back while a token is tried. */
  #greeting = null;
  #greeted = false;
  #failures = 0;
  #retry = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Whether a line would be taken as a command of the game. */
  get playing() {
    return this.link === 'online' && this.state.hero !== null && !this.secret;
  }

  /** Whether a line would be taken as a name. In every language, a question shows "(y/n)" or the like. */
  get askingName() {
    const asking = this.link === 'online' && !this.answered && !this.state.hero;
    return asking && !this.secret && !/\(.+\/.+\)/.test(this.prompt);
  }

  /** Does nothing while there is a connection. */
  connect() {
    if (this.#connection) return;
    clearTimeout(this.#retry);
    const token = currentToken();
    if (!token) this.state = blankState();
    this.link = 'connecting';
    this.resumed = token !== '';
    this.#greeting = token ? [] : null;
    this.#greeted = false;
    this.#connection = new Connection({
      ready: () => this.#introduce(token),
      line: (spans) => {
        if (this.#greeting && !this.#greeted) this.#greeting.push(spans);
        else this.#listener.line(spans);
      },
      prompt: (text) => {
        this.#greeted = true;
        this.prompt = text;
        this.answered = false;
        this.#listener.changed();
      },
      secret: (secret) => {
        this.secret = secret;
        this.#listener.changed();
      },
      message: (name, body) => this.#receive(name, body),
      closed: () => this.#closed(),
    });
    this.#listener.changed();
  }

  /**
   * @param {string} line
   * @returns {boolean} Whether there was anyone to send it to.
   */
  send(line) {
    if (this.link !== 'online') return false;
    this.#connection?.sendLine(line);
    this.answered = true;
    this.#listener.changed();
    return true;
  }

  /** @param {string} token */
  #introduce(token) {
    const connection = this.#connection;
    connection?.sendMessage('Core.Hello', { client: 'Rushlight web', version: '1' });
    connection?.sendMessage('Core.Supports.Set', MODULES);
    connection?.sendMessage('Comm.Channel.Only', ['party']);
    // The answer to either shows that the server has taken in all of the above.
    if (token) connection?.sendMessage('Char.Login.Resume', { token });
    else connection?.sendMessage('Core.Ping');
  }

  /**
   * @param {string} name
   * @param {any} body
   */
  #receive(name, body) {
    applyMessage(this.state, name, body);
    if (name === 'Char.Login.Token') keepToken(body.token, body.seconds);
    else if (name === 'Char.Login.Result') this.#settle(body.success);
    else if (name === 'Core.Ping' && !this.resumed) this.link = 'online';
    this.#listener.message(name, body);
    this.#listener.changed();
  }

  /** @param {boolean} accepted Whether the token was. */
  #settle(accepted) {
    this.link = 'online';
    this.resumed = accepted;
    this.#failures = 0;
    if (!accepted) {
      forgetToken();
      this.state = { ...blankState(), words: this.state.words };
      this.#showGreeting();
    }
    this.#greeting = null;
  }

  #showGreeting() {
    for (const spans of this.#greeting?.splice(0) ?? []) this.#listener.line(spans);
  }

  #closed() {
    // What comes with no prompt is the reason for being turned away.
    if (!this.#greeted) this.#showGreeting();
    this.#connection = null;
    this.prompt = '';
    this.secret = false;
    this.link = currentToken() ? 'waiting' : 'offline';
    if (this.link === 'waiting') {
      // The jitter spreads out a whole server's players after a restart.
      const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
      this.#retry = setTimeout(() => this.#tryAgain(), delay * (0.5 + Math.random() / 2));
    }
    this.#listener.changed();
  }

  #tryAgain() {
    if (currentToken()) this.connect();
    else this.#closed();
  }
}
