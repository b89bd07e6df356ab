// Stays logged in across connections, and knows what the server is waiting for.

import { plainText } from './ansi.js';
import { Connection } from './connection.js';
import { preferredLanguage } from './labels.js';
import { applyMessage, blankState } from './state.js';
import { hasToken, keepHeard, keepToken, resumption } from './token.js';

/** @import { Span } from './ansi.js' */

/** @typedef {{name: string, notice: string, guests: boolean, registration: boolean}} Door */

/**
 * @typedef {object} Listener
 * @property {(spans: Span[]) => void} line
 * @property {(name: string, body: any) => void} message
 * @property {() => void} greeted The page is at the door afresh, and the lines so far are out of date.
 * @property {() => void} returned The token was accepted. The lines that it brought come next.
 * @property {(expected: boolean) => void} dropped Expected if the server said goodbye for good.
 * @property {(sentAway: boolean) => void} ended The login is over, and whoever comes next may be someone
 *   else. `sentAway` is false if it only lapsed while the page was out of touch.
 * @property {() => void} changed
 */

/**
 * @typedef {object} Sending
 * @property {boolean} [wary] The server may answer by asking for a password.
 * @property {boolean} [quiet] The server's answer is not shown.
 * @property {(spans: Span[]) => void} [heard] Called with each line that comes before it has run.
 * @property {() => void} [done] Called when the line has run.
 * @property {() => void} [lost] Called if the connection ends before the line is known to have run.
 */

const MODULES = ['Map 1', 'Play 1', 'Play.Things 2', 'Char 1', 'Char.Items 2', 'Char.Login.Token 1', 'Room 1', 'Party 1', 'Fight 1', 'Game 1', 'Comm 1', 'Community 1'];
/** The end of a question such as "Go ahead? (y/n)", in any language. */
const YES_OR_NO = /\((?<yes>\p{L}+)\/(?<no>\p{L}+)\)\s*$/u;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;

export class Session {
  state = blankState();
  /** @type {'connecting' | 'online' | 'waiting' | 'offline'} `waiting` tries again by itself. */
  link = 'connecting';
  prompt = '';
  /** The server is asking for a password. */
  secret = false;
  /** @type {Record<string, string> | null} The words for `yes` and `no`, while the game asks whether to go ahead. */
  confirmation = null;
  /** The login came from a token, and not from the player. */
  resumed = false;
  /** Why the server last put off an attempt to come back. */
  refusal = '';
  /** @type {Door | null} The ways in, as the server last gave them. */
  door = null;

  #listener;
  #modules;
  /** @type {Connection | null} */
  #connection = null;
  /** @type {Sending[]} Oldest first. */
  #unanswered = [];
  /** @type {Span[][]} Meant for terminals, and shown only if the connection is turned away. */
  #greeting = [];
  /** @type {(() => void)[] | null} What the token has brought so far, shown once the whole state is here. */
  #arrivals = null;
  #goodbye = '';
  /** The server has withdrawn the token, as it does before a goodbye that is meant to last. */
  #dismissed = false;
  #failures = 0;
  #retry = 0;

  /**
   * @param {Listener} listener
   * @param {string[]} [modules] The GMCP modules to ask for.
   */
  constructor(listener, modules = MODULES) {
    this.#listener = listener;
    this.#modules = modules;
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

  /** Whether a connection was lost, and none has been made since. */
  get retrying() {
    return this.#failures > 0 || this.refusal !== '' || (this.link !== 'online' && this.state.hero !== null);
  }

  /** Does nothing while there is a connection. */
  connect() {
    if (this.#connection) return;
    clearTimeout(this.#retry);
    this.link = 'connecting';
    this.resumed = hasToken();
    this.#goodbye = '';
    this.#dismissed = false;
    const connection = new Connection({
      ready: () => this.#introduce(connection),
      line: (spans) => {
        this.#unanswered[0]?.heard?.(spans);
        if (this.link === 'connecting' && !this.#arrivals) this.#greeting.push(spans);
        else if (!this.#unanswered[0]?.quiet) this.#deliver(() => this.#listener.line(spans));
      },
      prompt: (text) => {
        this.prompt = text;
        this.confirmation = (this.state.hero && YES_OR_NO.exec(text)?.groups) ?? null;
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
    this.confirmation = null;
    this.#unanswered.push(sending);
    this.#connection.sendLine(line, () => {
      this.#unanswered.shift()?.done?.();
      this.#listener.changed();
    });
    this.#listener.changed();
    return true;
  }

  /**
   * @param {string} name
   * @param {unknown} body
   * @returns {boolean} Whether there was anyone to send it to.
   */
  sendMessage(name, body) {
    if (this.link !== 'online' || !this.#connection) return false;
    this.#connection.sendMessage(name, body);
    this.#connection.check();
    return true;
  }

  /** @param {Connection} connection */
  #introduce(connection) {
    connection.sendMessage('Core.Hello', { client: 'Rushlight web', version: '1', wrap: 'client', language: preferredLanguage() });
    connection.sendMessage('Core.Supports.Set', this.#modules);
    connection.sendMessage('Comm.Channel.Only', this.#modules.includes('Community 1') ? ['party', 'channels'] : ['party']);
    // Waiting for this sets the greeting, which a language may prolong, apart from what the token brings.
    connection.whenRun(() => {
      if (!this.resumed) {
        this.#greet();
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
    if (name === 'Char.Login.Token') {
      keepToken(body.token);
      this.#dismissed = !body.token;
    } else if (name === 'Char.Login.Door') {
      this.door = body;
    } else if (name === 'Char.Login.Result' && !body.success) {
      this.#refused(body.message);
    } else if (name === 'Core.Goodbye') {
      this.#goodbye = body;
    }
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
    this.#greet();
  }

  #greet() {
    this.#listener.greeted();
    const notice = this.door?.notice;
    for (const text of notice ? notice.split('\n') : []) this.#listener.line([{ text, style: '' }]);
  }

  #arrive() {
    if (this.resumed) this.#listener.returned();
    this.#dismissed = false;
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
    const turnedAway = this.prompt ? '' : plainText(greeting.at(-1) ?? []);
    if (this.link === 'connecting') this.refusal = this.#goodbye || turnedAway || this.refusal;
    const atDoor = !this.state.hero && !this.resumed;
    // At the door, a goodbye in answer to a line is for too many wrong passwords.
    const unwelcome = this.#dismissed || turnedAway !== '' || (this.#goodbye !== '' && unanswered.length > 0);
    this.#connection = this.#arrivals = this.confirmation = null;
    this.prompt = '';
    this.secret = false;
    this.link = hasToken() || (atDoor && !unwelcome) ? 'waiting' : 'offline';
    this.#listener.dropped(this.link === 'offline' && this.#goodbye !== '');

    if (this.link === 'waiting') {
      for (const { lost } of unanswered) lost?.();
      // The jitter spreads out a whole server's players after a restart.
      const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
      this.#retry = setTimeout(() => this.connect(), delay * (0.5 + Math.random() / 2));
    } else if (!atDoor) {
      this.#end(true);
      if (this.#goodbye) this.#listener.line([{ text: this.#goodbye, style: '' }]);
    }
    this.#listener.changed();
  }
}
