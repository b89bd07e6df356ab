// Notices a connection that has died in silence, as when a phone changes network.

const TICK_MS = 1000;
const OPENING_TICKS = 10;
const IDLE_TICKS = 4;
const ANSWER_TICKS = 5;

/** Counts ticks and not time, so that a tab which is throttled or asleep does not blame the server. */
export class Heartbeat {
  #timer = setInterval(() => this.#tick(), TICK_MS);
  #left = OPENING_TICKS;
  #expecting = true;
  /** The ticks allowed for an answer, or 0 until the first. */
  #patience = 0;
  #probe;
  #died;

  /**
   * @param {() => void} probe Sends something that is answered at once.
   * @param {() => void} died
   */
  constructor(probe, died) {
    this.#probe = probe;
    this.#died = died;
  }

  get everHeard() {
    return this.#patience > 0;
  }

  hear() {
    // A link that was slow to open will be slow to answer.
    this.#patience ||= ANSWER_TICKS + OPENING_TICKS - this.#left;
    this.#expecting = false;
    this.#left = IDLE_TICKS;
  }

  /** Probes now, unless an answer is already due. */
  check() {
    if (this.#expecting) return;
    this.#expecting = true;
    this.#left = this.#patience;
    this.#probe();
  }

  stop() {
    clearInterval(this.#timer);
  }

  #tick() {
    if (--this.#left > 0) return;
    if (this.#expecting) this.#died();
    else this.check();
  }
}
