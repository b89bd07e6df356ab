// One WebSocket, read as lines, prompts and GMCP messages.

import { parseLine, plainText } from './ansi.js';
import { ECHO, GMCP, Negotiator } from './negotiation.js';
import { TelnetDecoder, WILL, encodeLine, encodeSub, utf8 } from './telnet.js';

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

const HEARTBEAT_MS = 20_000;

export class Connection {
  #socket;
  #listener;
  #heartbeat;
  #decoder = new TelnetDecoder();
  #negotiator = new Negotiator((bytes) => this.#write(bytes));
  #unfinished = '';
  #afterPrompt = false;
  #silentBeats = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/ws`);
    this.#socket.binaryType = 'arraybuffer';
    this.#socket.onmessage = ({ data }) => {
      this.#silentBeats = 0;
      for (const event of this.#decoder.feed(new Uint8Array(data))) this.#handle(event);
    };
    this.#socket.onclose = () => this.#close();
    this.#heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
  }

  /** @param {string} line */
  sendLine(line) {
    this.#write(encodeLine(line));
  }

  /**
   * @param {string} name
   * @param {unknown} [body]
   */
  sendMessage(name, body) {
    this.#write(encodeSub(GMCP, utf8(body === undefined ? name : `${name} ${JSON.stringify(body)}`)));
  }

  /** @param {Uint8Array} bytes */
  #write(bytes) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(bytes);
  }

  /** A phone that changes network gets no close event, only silence. */
  #beat() {
    if (++this.#silentBeats > 2) this.#close();
    else if (this.#silentBeats === 2) this.sendMessage('Core.Ping');
  }

  #close() {
    clearInterval(this.#heartbeat);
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
    this.#listener.message(name, json ? JSON.parse(json) : undefined);
  }
}
