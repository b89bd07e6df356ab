// The commands typed so far.

export const MOST_COMMANDS = 200;

export class History {
  /** @type {string[]} */
  #lines = [];
  #place = 0;
  #draft = '';

  get lines() {
    return [...this.#lines];
  }

  /** @param {string} line */
  add(line) {
    if (line.trim() && line !== this.#lines.at(-1)) this.#lines.push(line);
    if (this.#lines.length > MOST_COMMANDS) this.#lines.shift();
    this.#place = this.#lines.length;
  }

  /**
   * @param {-1 | 1} by -1 is older. Past the newest is the line that was being typed.
   * @param {string} showing
   * @returns {string} The line to show instead.
   */
  step(by, showing) {
    if (this.#place === this.#lines.length) this.#draft = showing;
    this.#place = Math.min(Math.max(this.#place + by, 0), this.#lines.length);
    return this.#lines[this.#place] ?? this.#draft;
  }
}
