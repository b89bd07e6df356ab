// Gives back lines that a connection took with it. Only the player sends them again, as they may have arrived.

import { label } from './labels.js';

/** @import { Story } from './story.js' */

/**
 * @param {Story} story
 * @param {string} line
 */
export const reportUnsent = (story, line) => story.warn(label('unsent', { line }));

/** A field holds one line, so the others wait for it to be sent. */
export class Unsent {
  /** @type {string[]} */
  #lines = [];
  #field;
  #story;

  /**
   * @param {HTMLInputElement} field
   * @param {Story} story
   */
  constructor(field, story) {
    this.#field = field;
    this.#story = story;
  }

  /** @param {string} line */
  giveBack(line) {
    if (!line.trim()) return;
    reportUnsent(this.#story, line);
    this.#lines.push(line);
    this.offerNext();
  }

  /** Never over what the player is typing. */
  offerNext() {
    this.#field.value ||= this.#lines.shift() ?? '';
  }

  /** Empties the field too. */
  clear() {
    this.#lines = [];
    this.#field.value = '';
  }
}
