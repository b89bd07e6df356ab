// One WebSocket, read as lines, prompts and GMCP messages.

import { parseLine, plainText } from './ansi.js';
import { Heartbeat } from './heartbeat.js';
import { ECHO, GMCP, Negotiator, TIMING_MARK } from './negotiation.js';
import { DO, IAC, TelnetDecoder, WILL, encodeLine, encodeSub, utf8 } from './telnet.js';

/** @import { Span } from './ansi.js' */
/** @import { TelnetEvent } from './telnet.js' */

/**
 * @typedef {object} Listener
 * @property {() => void} ready GMCP is agreed.
 * @property {(spans: Span[]) => void} line
 * @property {(text: string) => void} prompt
 * @property {(secret: boolean) => void} secret
 * @property {(name: string, body: any) => void} message
 * @property {() => void} closed Called once, and last.
 */

export class Connection {
  #socket;
  #listener;
  // The server answers a timing mark at once, where Core.Ping would wait behind a slow command.
  #heartbeat = new Heartbeat(
    () => this.#write(Uint8Array.of(IAC, DO, TIMING_MARK)),
    () => this.close(),
  );
  #decoder = new TelnetDecoder();
  #negotiator = new Negotiator((bytes) => this.#write(bytes));
  #unfinished = '';
  #afterPrompt = false;
  /** @type {(() => void)[]} One for each Core.Ping that is yet to be answered. */
  #pings = [];
  #closed = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/ws`);
    this.#socket.binaryType = 'arraybuffer';
    this.#socket.onmessage = ({ data }) => {
      this.#heartbeat.hear();
      for (const event of this.#decoder.feed(new Uint8Array(data))) if (!this.#closed) this.#handle(event);
    };
    this.#socket.onclose = () => this.close();
  }

  /** Whether anything has come from the server. */
  get established() {
    return this.#heartbeat.everHeard;
  }

  /** Closes within seconds, unless the server is still there. */
  check() {
    this.#heartbeat.check();
  }

  /**
   * @param {string} line
   * @param {() => void} then Called when the server has run it.
   */
  sendLine(line, then) {
    this.#ping(encodeLine(line), then);
  }

  /** @param {() => void} then Called when the server has run all that was sent before. */
  whenRun(then) {
    this.#ping([], then);
  }

  /**
   * @param {Iterable<number>} first In the same packet, so that the two answers come together if they can.
   * @param {() => void} then
   */
  #ping(first, then) {
    this.#pings.push(then);
    this.#write(Uint8Array.from([...first, ...encodeSub(GMCP, utf8('Core.Ping'))]));
    this.check();
  }

  /**
   * @param {string} name
   * @param {unknown} body
   */
  sendMessage(name, body) {
    this.#write(encodeSub(GMCP, utf8(`${name} ${JSON.stringify(body)}`)));
  }

  /** @param {Uint8Array} bytes */
  #write(bytes) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(bytes);
  }

  close() {
    if (this.#closed) return;
    this.#closed = true;
    this.#heartbeat.stop();
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#listener.closed();
  }

  /** @param {TelnetEvent} event */
  #handle(event) {
    switch (event.type) {
      case 'text':
        this.#takeText(event.text);
        break;
      case 'prompt':
        this.#listener.prompt(plainText(parseLine(this.#unfinished)).trim());
        this.#unfinished = '';
        this.#afterPrompt = true;
        break;
      case 'option':
        if (!this.#negotiator.option(event.command, event.option)) break;
        if (event.option === ECHO) this.#listener.secret(event.command === WILL);
        if (event.option === GMCP && event.command === WILL) this.#listener.ready();
        break;
      case 'sub':
        if (event.option === GMCP) this.#takeMessage(new TextDecoder().decode(event.body));
        else this.#negotiator.subnegotiation(event.option, event.body);
        break;
    }
  }

  /** @param {string} text */
  #takeText(text) {
    const lines = (this.#unfinished + text).split('\n');
    this.#unfinished = lines.pop() ?? '';
    for (const spans of lines.map(parseLine)) {
      // The break that ends a prompt's line is not a blank line.
      if (spans.length > 0 || !this.#afterPrompt) this.#listener.line(spans);
      this.#afterPrompt = false;
    }
  }

  /** @param {string} text */
  #takeMessage(text) {
    const [name] = text.split(' ', 1);
    const json = text.slice(name.length).trim();
    if (name === 'Core.Ping') this.#pings.shift()?.();
    else this.#listener.message(name, json ? JSON.parse(json) : undefined);
    if (name === 'Core.Goodbye') this.close();
  }
}
