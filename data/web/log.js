// Scrolling lists of lines.

import { byId, html } from './dom.js';

const NEAR_END_PX = 40;

/** Keeps the newest lines, and follows them unless the reader has scrolled back. */
export class Log {
  #element;
  #most;
  #following = true;
  #top = 0;
  #frame = 0;

  /**
   * @param {HTMLElement} element
   * @param {number} most
   */
  constructor(element, most) {
    this.#element = element;
    this.#most = most;
    element.addEventListener('scroll', () => {
      const { scrollTop, scrollHeight, clientHeight } = element;
      if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) this.#following = true;
      else if (scrollTop < this.#top && !this.#frame) this.#following = false;
      this.#top = scrollTop;
    });
    new ResizeObserver(() => this.#follow()).observe(element);
  }

  /** @param {Element} line */
  add(line) {
    this.#element.append(line);
    if (this.#element.childElementCount > this.#most) this.#element.firstElementChild?.remove();
    this.#follow();
  }

  clear() {
    this.#element.replaceChildren();
    this.toEnd();
  }

  toEnd() {
    this.#following = true;
    this.#follow();
  }

  /** @param {number} pages Negative goes back. */
  turn(pages) {
    if (pages < 0 && this.#element.scrollTop > 0) this.#following = false;
    this.#element.scrollBy(0, pages * this.#element.clientHeight * 0.85);
  }

  /** Once a frame, since measuring after every line of a burst would lay the page out for each. */
  #follow() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#following) this.#element.scrollTop = this.#element.scrollHeight;
    });
  }
}

const announcements = new Log(byId('announcer'), 10);

/** @param {string} text For screen readers, of something that is not in the story. */
export function announce(text) {
  announcements.add(html('p', {}, text));
}

export const clearAnnouncements = () => announcements.clear();
