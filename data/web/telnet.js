// The telnet wire format (RFC 854), with no opinion on any option.

export const IAC = 255;
export const DONT = 254;
export const DO = 253;
export const WONT = 252;
export const WILL = 251;
const SB = 250;
const GA = 249;
const SE = 240;
const EOR = 239;

/** A longer subnegotiation is dropped whole. */
export const LONGEST_SUBNEGOTIATION = 1 << 20;

/**
 * @typedef {{type: 'text', text: string}
 *   | {type: 'prompt'}
 *   | {type: 'option', command: number, option: number}
 *   | {type: 'sub', option: number, body: Uint8Array}} TelnetEvent
 */

/** Turns a byte stream into events, wherever it is cut: inside a command or a character too. */
export class TelnetDecoder {
  /** @type {'data' | 'command' | 'option' | 'sub' | 'subCommand'} */
  #phase = 'data';
  #command = 0;
  #utf8 = new TextDecoder();
  /** @type {number[]} */
  #text = [];
  /** @type {number[]} */
  #sub = [];
  /** @type {TelnetEvent[]} */
  #events = [];

  /**
   * @param {Uint8Array} bytes
   * @returns {TelnetEvent[]}
   */
  feed(bytes) {
    for (const byte of bytes) this.#take(byte);
    this.#flushText();
    return this.#events.splice(0);
  }

  /** @param {number} byte */
  #take(byte) {
    const phase = this.#phase;
    this.#phase = 'data';
    switch (phase) {
      case 'data':
        if (byte === IAC) this.#phase = 'command';
        else this.#text.push(byte);
        break;
      case 'command':
        this.#takeCommand(byte);
        break;
      case 'option':
        this.#emit({ type: 'option', command: this.#command, option: byte });
        break;
      case 'sub':
        if (byte === IAC) this.#phase = 'subCommand';
        else this.#takeSubByte(byte);
        break;
      case 'subCommand':
        if (byte === SE) this.#endSub();
        else this.#takeSubByte(byte);
        break;
    }
  }

  /** @param {number} byte Ignored if it is a doubled IAC, which is in no UTF-8 text. */
  #takeCommand(byte) {
    if (byte >= WILL && byte <= DONT) {
      this.#command = byte;
      this.#phase = 'option';
    } else if (byte === SB) {
      this.#phase = 'sub';
    } else if (byte === GA || byte === EOR) {
      this.#emit({ type: 'prompt' });
    }
  }

  /** @param {number} byte */
  #takeSubByte(byte) {
    this.#phase = 'sub';
    if (this.#sub.length <= LONGEST_SUBNEGOTIATION) this.#sub.push(byte);
  }

  #endSub() {
    const bytes = Uint8Array.from(this.#sub.splice(0));
    if (bytes.length === 0 || bytes.length > LONGEST_SUBNEGOTIATION) return;
    this.#emit({ type: 'sub', option: bytes[0], body: bytes.subarray(1) });
  }

  /** @param {TelnetEvent} event */
  #emit(event) {
    this.#flushText();
    this.#events.push(event);
  }

  #flushText() {
    const text = this.#utf8.decode(Uint8Array.from(this.#text.splice(0)), { stream: true });
    if (text) this.#events.push({ type: 'text', text });
  }
}

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);

/** @param {string} line Control characters become spaces, so that it stays one line. */
export const encodeLine = (line) => utf8(`${line.replace(/\p{Cc}/gu, ' ')}\r\n`);

/**
 * @param {number} option
 * @param {Iterable<number>} body
 */
export function encodeSub(option, body) {
  const escaped = [...body].flatMap((byte) => (byte === IAC ? [IAC, IAC] : [byte]));
  return Uint8Array.from([IAC, SB, option, ...escaped, IAC, SE]);
}
