// Carries what the page shows across a reload. It is stored for this tab only, and only beside a token.

import { load, save } from './storage.js';
import { hasToken } from './token.js';

/**
 * @typedef {object} Part
 * @property {() => unknown} snapshot
 * @property {(snapshot: any) => void} restore
 */

const MOST_LINES = 300;
const MOST_CHARACTERS = 60_000;

/**
 * @template T
 * @param {T[]} lines
 * @returns {T[]} As many of the last as one part may store.
 */
export function newest(lines) {
  const kept = lines.slice(-MOST_LINES);
  let size = 0;
  let first = kept.length;
  while (first > 0 && (size += JSON.stringify(kept[first - 1]).length) <= MOST_CHARACTERS) first -= 1;
  return kept.slice(first);
}

export class Keepsake {
  /** @type {Record<string, unknown> | null} Not shown until the server has accepted the token. */
  #waiting = hasToken() ? load('sessionStorage', 'page') : null;
  #parts;

  /** @param {Record<string, Part>} parts */
  constructor(parts) {
    this.#parts = Object.entries(parts);
    addEventListener('pagehide', () => this.#save());
    // A phone may discard a tab in the background with no further notice.
    document.addEventListener('visibilitychange', () => document.hidden && this.#save());
  }

  /** Does nothing the second time. */
  restore() {
    const kept = this.#waiting;
    this.#waiting = null;
    for (const [name, part] of this.#parts) if (kept?.[name]) part.restore(kept[name]);
  }

  clear() {
    this.#waiting = null;
    save('sessionStorage', 'page', null);
  }

  #save() {
    if (!hasToken()) this.clear();
    else if (!this.#waiting) save('sessionStorage', 'page', Object.fromEntries(this.#parts.map(([name, part]) => [name, part.snapshot()])));
  }
}
