// Stays logged in across connections, and knows what the server is waiting for.

import { plainText } from './ansi.js';
import { Connection } from './connection.js';
import { preferredLanguage } from './labels.js';
import { applyMessage, blankState } from './state.js';
import { hasToken, keepHeard, keepToken, resumption } from './token.js';

/** @import { Span } from './ansi.js' */

/**
 * @typedef {object} Listener
 * @property {(spans: Span[]) => void} line
 * @property {(name: string, body: any) => void} message
 * @property {(expected: boolean) => void} dropped Expected if the server said goodbye for good.
 * @property {(sentAway: boolean) => void} ended The login is over, and whoever comes next may be someone
 *   else. `sentAway` is false if it only lapsed while the page was out of touch.
 * @property {() => void} changed
 */

/**
 * @typedef {object} Sending
 * @property {boolean} [wary] The server may answer by asking for a password.
 * @property {() => void} [lost] Called if the connection ends before the line is known to have run.
 */

const MODULES = ['Map 1', 'Play 1', 'Char 1', 'Char.Login.Token 1', 'Room 1', 'Party 1', 'Fight 1', 'Game 1', 'Comm 1'];
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;

export class Session {
  state = blankState();
  /** @type {'connecting' | 'online' | 'waiting' | 'offline'} `waiting` tries again by itself. */
  link = 'connecting';
  prompt = '';
  /** The server is asking for a password. */
  secret = false;
  /** The login came from a token, and not from the player. */
  resumed = false;
  /** Why the server last put off an attempt to come back. */
  refusal = '';

  #listener;
  /** @type {Connection | null} */
  #connection = null;
  /** @type {Sending[]} Oldest first. */
  #unanswered = [];
  /** @type {Span[][]} Held back while there is a token to try. */
  #greeting = [];
  /** @type {(() => void)[] | null} What the token has brought so far, shown once the whole state is here. */
  #arrivals = null;
  #goodbye = '';
  #failures = 0;
  #retry = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** A line is on its way, so what the next one answers is not yet known. */
  get answered() {
    return this.#unanswered.length > 0;
  }

  /** Whether the next line may be taken as a password. */
  get wary() {
    return this.secret || this.#unanswered.some(({ wary }) => wary);
  }

  /** Whether a line would be taken as a command of the game. */
  get playing() {
    return this.link === 'online' && this.state.hero !== null && !this.wary;
  }

  /** In every language, such a question shows "(y/n)" or the like. */
  get askingYesOrNo() {
    return !this.state.hero && /\(.+\/.+\)/.test(this.prompt);
  }

  /** Whether a line would be taken as a name. */
  get askingName() {
    return this.link === 'online' && !this.answered && !this.state.hero && !this.secret && !this.askingYesOrNo;
  }

  get #resuming() {
    return this.resumed && this.link === 'connecting';
  }

  /** Does nothing while there is a connection. */
  connect() {
    if (this.#connection) return;
    clearTimeout(this.#retry);
    this.link = 'connecting';
    this.resumed = hasToken();
    this.#goodbye = '';
    const connection = new Connection({
      ready: () => this.#introduce(connection),
      line: (spans) => {
        if (this.#resuming && !this.#arrivals) this.#greeting.push(spans);
        else this.#deliver(() => this.#listener.line(spans));
      },
      prompt: (text) => {
        this.prompt = text;
        this.#listener.changed();
      },
      secret: (secret) => {
        this.secret = secret;
        // A player who has turned the game's prompt off gets no other.
        if (!secret) this.prompt = '';
        this.#listener.changed();
      },
      message: (name, body) => this.#receive(name, body),
      closed: () => this.#closed(),
    });
    this.#connection = connection;
    this.#listener.changed();
  }

  /** The network may have changed: tests the connection, or tries for one now. */
  wake() {
    if (this.#connection?.established) {
      this.#connection.check();
    } else if (this.link !== 'offline') {
      this.#failures = 0;
      this.#connection?.close();
      this.connect();
    }
  }

  /**
   * @param {string} line
   * @param {Sending} [sending]
   * @returns {boolean} Whether there was anyone to send it to.
   */
  send(line, sending = {}) {
    if (this.link !== 'online' || !this.#connection) return false;
    this.#unanswered.push(sending);
    this.#connection.sendLine(line, () => {
      this.#unanswered.shift();
      this.#listener.changed();
    });
    this.#listener.changed();
    return true;
  }

  /** @param {Connection} connection */
  #introduce(connection) {
    connection.sendMessage('Core.Hello', { client: 'Rushlight web', version: '1', language: preferredLanguage() });
    connection.sendMessage('Core.Supports.Set', MODULES);
    connection.sendMessage('Comm.Channel.Only', ['party']);
    // Waiting for this sets the greeting, which a language may prolong, apart from what the token brings.
    connection.whenRun(() => {
      if (!this.resumed) {
        this.#arrive();
        return;
      }
      this.#arrivals = [];
      connection.sendMessage('Char.Login.Resume', resumption());
      connection.whenRun(() => this.#arrive());
    });
  }

  /** @param {() => void} show */
  #deliver(show) {
    if (this.#arrivals) this.#arrivals.push(show);
    else show();
  }

  /**
   * @param {string} name
   * @param {any} body
   */
  #receive(name, body) {
    applyMessage(this.state, name, body);
    if (name === 'Char.Login.Token') keepToken(body.token);
    else if (name === 'Char.Login.Result' && !body.success) this.#refused(body.message);
    else if (name === 'Core.Goodbye') this.#goodbye = body;
    this.#deliver(() => {
      if (name === 'Comm.Channel.Text') keepHeard(body.number);
      this.#listener.message(name, body);
    });
    this.#listener.changed();
  }

  /** @param {string} reason The server has withdrawn the token by now, if the token was at fault. */
  #refused(reason) {
    if (hasToken()) {
      this.refusal = reason;
      this.#connection?.close();
      return;
    }
    this.#end(false);
    for (const spans of this.#greeting) this.#listener.line(spans);
  }

  #arrive() {
    for (const show of this.#arrivals ?? []) show();
    this.#arrivals = null;
    this.#greeting = [];
    this.#failures = 0;
    this.refusal = '';
    this.link = 'online';
    this.#listener.changed();
  }

  /** @param {boolean} sentAway */
  #end(sentAway) {
    this.state = blankState();
    this.resumed = false;
    this.refusal = '';
    this.#listener.ended(sentAway);
  }

  #closed() {
    const unanswered = this.#unanswered.splice(0);
    const greeting = this.#greeting.splice(0);
    // A server that turns a connection away says why, and shows no prompt.
    if (this.#resuming) this.refusal = this.#goodbye || (!this.prompt && plainText(greeting.at(-1) ?? [])) || this.refusal;
    this.#connection = this.#arrivals = null;
    this.prompt = '';
    this.secret = false;
    this.link = hasToken() ? 'waiting' : 'offline';
    this.#listener.dropped(this.link === 'offline' && this.#goodbye !== '');

    if (this.link === 'waiting') {
      for (const { lost } of unanswered) lost?.();
      // The jitter spreads out a whole server's players after a restart.
      const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
      this.#retry = setTimeout(() => this.connect(), delay * (0.5 + Math.random() / 2));
    } else if (this.state.hero || this.resumed) {
      this.#end(true);
      if (this.#goodbye) this.#listener.line([{ text: this.#goodbye, style: '' }]);
    }
    this.#listener.changed();
  }
}
