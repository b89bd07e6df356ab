// Scrolling lists of lines.

import { byId, html } from './dom.js';

const NEAR_END_PX = 40;

/** Keeps the newest lines, and follows them unless the reader has scrolled back. */
export class Log {
  #element;
  #most;
  #moved;
  #following = true;
  #top = 0;
  /** The element's size when `#top` was noted. */
  #size = '';
  #frame = 0;

  /**
   * @param {HTMLElement} element
   * @param {number} most
   * @param {() => void} [moved] Called when `atEnd` may have changed.
   */
  constructor(element, most, moved = () => {}) {
    this.#element = element;
    this.#most = most;
    this.#moved = moved;
    element.addEventListener('scroll', () => this.#onScroll());
    new ResizeObserver(() => {
      this.#settle();
      moved();
    }).observe(element);
  }

  /** Whether a new line would come into view. */
  get atEnd() {
    return this.#following && this.#element.offsetParent !== null;
  }

  get following() {
    return this.#following;
  }

  get lines() {
    return [...this.#element.children];
  }

  /** @param {Element} line */
  add(line) {
    this.#element.append(line);
    if (this.#element.childElementCount > this.#most) this.#element.firstElementChild?.remove();
    this.follow();
  }

  clear() {
    this.#element.replaceChildren();
    this.toEnd();
  }

  toEnd() {
    this.#setFollowing(true);
    this.follow();
  }

  /** @param {number} pages Negative goes back. */
  turn(pages) {
    if (pages < 0 && this.#element.scrollTop > 0) this.#setFollowing(false);
    this.#element.scrollBy(0, pages * this.#element.clientHeight * 0.85);
  }

  /** Once a frame, since measuring after every line of a burst would lay the page out for each. */
  follow() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#settle();
    });
  }

  #settle() {
    if (this.#following) this.#element.scrollTop = this.#element.scrollHeight;
    this.#note();
  }

  #note() {
    const { scrollTop, clientWidth, clientHeight } = this.#element;
    this.#top = scrollTop;
    this.#size = `${clientWidth}x${clientHeight}`;
  }

  /** The browser scrolls too, when a change of size wraps the lines anew. That is not the reader going back. */
  #onScroll() {
    const [top, size] = [this.#top, this.#size];
    this.#note();
    if (this.#size !== size) return;
    const { scrollHeight, clientHeight } = this.#element;
    if (scrollHeight - this.#top - clientHeight < NEAR_END_PX) this.#setFollowing(true);
    else if (this.#top < top && !this.#frame) this.#setFollowing(false);
  }

  /** @param {boolean} following */
  #setFollowing(following) {
    if (following === this.#following) return;
    this.#following = following;
    this.#moved();
  }
}

const announcements = new Log(byId('announcer'), 10);

/** @param {string} text For screen readers, of something that is not in the story. */
export function announce(text) {
  announcements.add(html('p', {}, text));
}

export const clearAnnouncements = () => announcements.clear();
