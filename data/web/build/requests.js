// Requests to the server's Build module: one at a time, and in pieces where they are long.

import { utf8 } from '../telnet.js';

/** @import { Session } from '../session.js' */
/** @import { Reply, Request } from './protocol.js' */

/** @type {Reply} */
const OFFLINE = { ok: false, reason: 'offline', message: 'The connection was lost before the server answered.' };
/** Room for a message's name and its other members. */
const ENVELOPE_BYTES = 64;

/** @param {string} text */
const bytesAsJson = (text) => utf8(JSON.stringify(text)).length;

/**
 * @param {string} text
 * @param {number} most The bytes that each piece may take as a JSON string.
 * @returns {string[]} No character is cut in two.
 */
function piecesOf(text, most) {
  const pieces = [];
  for (let start = 0; start < text.length;) {
    let length = Math.min(most, text.length - start);
    while (bytesAsJson(text.slice(start, start + length)) > most) length = Math.floor(length * 0.8);
    if (/[\ud800-\udbff]/.test(text[start + length - 1])) length -= 1;
    pieces.push(text.slice(start, start + length));
    start += length;
  }
  return pieces;
}

export class Requests {
  /** The longest message that the server takes. */
  messageBytes = 1024;
  #session;
  /** @type {{request: Request, resolve: (reply: Reply) => void}[]} The first has been sent. */
  #waiting = [];
  /** @type {string[]} */
  #unsent = [];
  #received = '';

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * @param {Request} request
   * @returns {Promise<Reply>} Without a connection, a refusal whose reason is `offline`.
   */
  ask(request) {
    return new Promise((resolve) => {
      if (this.#waiting.push({ request, resolve }) === 1) this.#begin();
    });
  }

  /**
   * @param {string} name
   * @param {any} body
   */
  hear(name, body) {
    if (name === 'Build.More') {
      this.#sendPiece(false);
    } else if (name === 'Build.Reply') {
      this.#finish(body);
    } else if (name === 'Build.Part') {
      this.#received += body.text;
      if (body.last) this.#finish(JSON.parse(this.#received));
      else this.#send('Build.More', {});
    }
  }

  dropped() {
    for (const { resolve } of this.#waiting.splice(0)) resolve(OFFLINE);
  }

  #begin() {
    const { request } = this.#waiting[0];
    this.#received = '';
    const json = JSON.stringify(request);
    this.#unsent = piecesOf(json, this.messageBytes - ENVELOPE_BYTES);
    // The server ignores a message that it cannot parse, as one with half a character may be, but answers a part.
    if (this.#unsent.length === 1 && !json.includes('\\u')) this.#send('Build.Request', request);
    else this.#sendPiece(true);
  }

  /** @param {boolean} first */
  #sendPiece(first) {
    const text = this.#unsent.shift();
    this.#send('Build.Part', { text, first, last: this.#unsent.length === 0 });
  }

  /**
   * @param {string} name
   * @param {unknown} body
   */
  #send(name, body) {
    if (!this.#session.state.hero || !this.#session.sendMessage(name, body)) this.dropped();
  }

  /** @param {Reply} reply */
  #finish(reply) {
    this.#waiting.shift()?.resolve(reply);
    if (this.#waiting.length > 0) this.#begin();
  }
}
