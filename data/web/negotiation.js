// What the page agrees to, and what it says about itself.

import { DO, DONT, IAC, WILL, WONT, encodeSub, utf8 } from './telnet.js';

export const ECHO = 1;
export const TIMING_MARK = 6;
export const GMCP = 201;
const TERMINAL_TYPE = 24;
const END_OF_RECORD = 25;
const WINDOW_SIZE = 31;
const CHARSET = 42;

const TYPE_IS = 0;
const CHARSET_REQUEST = 1;
const CHARSET_ACCEPTED = 2;

const OURS = [TERMINAL_TYPE, WINDOW_SIZE];
const THEIRS = [ECHO, END_OF_RECORD, CHARSET, GMCP];
const TERMINAL_TYPES = ['RUSHLIGHT-WEB', 'ANSI', 'MTTS 5'];

/** Until `Core.Hello` has turned the server's wrapping off. A height of 0 turns the pager off. */
const COLUMNS = 500;

export class Negotiator {
  /** @type {Set<number>} */
  #enabled = new Set();
  #typesSent = 0;
  #send;

  /** @param {(bytes: Uint8Array) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * Answers an offer or a demand, unless it asks for what already holds.
   * @param {number} command
   * @param {number} option
   * @returns {boolean} Whether that turned the option on or off.
   */
  option(command, option) {
    const ours = command === DO || command === DONT;
    const wanted = command === DO || command === WILL;
    const [yes, no] = ours ? [WILL, WONT] : [DO, DONT];
    if (!(ours ? OURS : THEIRS).includes(option)) {
      if (wanted) this.#send(Uint8Array.of(IAC, no, option));
      return false;
    }
    if (this.#enabled.has(option) === wanted) return false;
    if (wanted) this.#enabled.add(option);
    else this.#enabled.delete(option);
    this.#send(Uint8Array.of(IAC, wanted ? yes : no, option));
    if (wanted && option === WINDOW_SIZE) {
      this.#send(encodeSub(option, [COLUMNS >> 8, COLUMNS & 0xff, 0, 0]));
    }
    return true;
  }

  /**
   * @param {number} option
   * @param {Uint8Array} body
   */
  subnegotiation(option, body) {
    if (option === TERMINAL_TYPE) {
      // Repeating the last type ends the list.
      const type = TERMINAL_TYPES[Math.min(this.#typesSent++, TERMINAL_TYPES.length - 1)];
      this.#send(encodeSub(option, [TYPE_IS, ...utf8(type)]));
    } else if (option === CHARSET && body[0] === CHARSET_REQUEST) {
      this.#send(encodeSub(option, [CHARSET_ACCEPTED, ...utf8('UTF-8')]));
    }
  }
}
