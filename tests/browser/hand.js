// Plays with a finger or a mouse, and never with the keyboard.

import assert from 'node:assert/strict';
import { PATIENCE_MS } from './support/wait.js';

const LEAST_TARGET_PX = 44;
/** Where a finger must find targets of that size. */
const ACTION_AREAS = '#bar, #sheet, #victory, #tactics, #order, #here, #carried';
/** Each press is dated this long after the last, so that no two are taken for a double tap. */
const APART_S = 1;

/**
 * Runs in the page. Scrolls a button into view, and gives its middle once nothing covers that.
 * @param {{name: string, within: string, areas: string}} wanted A name that ends in * need only start so.
 */
function locate({ name, within, areas }) {
  const button = [...document.querySelectorAll(`:is(${within}) button`)].find((one) => {
    const own = (one.getAttribute('aria-label') ?? one.innerText).replace(/\s+/g, ' ').trim();
    const fits = name.endsWith('*') ? own.startsWith(name.slice(0, -1)) : own === name;
    return (fits || one.dataset.way === name) && one.checkVisibility() && one.getAttribute('aria-disabled') !== 'true';
  });
  if (!button) return null;
  button.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = button.getBoundingClientRect();
  const spot = { x: x + width / 2, y: y + height / 2 };
  if (!button.contains(document.elementFromPoint(spot.x, spot.y))) return null;
  document.querySelector('#story > :last-child')?.setAttribute('data-seen', '');
  window.pressed = false;
  addEventListener('click', () => (window.pressed = true), { once: true });
  return { spot, size: button.closest(areas) && Math.min(width, height), sends: button.hasAttribute('data-command') };
}

/** Runs in the page. A command has been answered once something follows its echo. */
const hasLanded = (sends) =>
  window.pressed && (!sends || !document.querySelector('#story > :last-child').matches('[data-seen], .echo'));

export class Hand {
  #player;
  #input;
  #time = 0;

  /** @param {import('./support/player.js').Player} player */
  constructor(player) {
    this.#player = player;
    this.#input = player.page.context().newCDPSession(player.page);
  }

  /**
   * Presses each button in turn, and waits for the answer to any command that it sends.
   * @param {string[]} names As a screen reader would give them.
   */
  async presses(...names) {
    for (const name of names) await this.pressesIn('body', name);
  }

  /**
   * @param {string} within A selector.
   * @param {string} name
   */
  async pressesIn(within, name) {
    const { touch } = this.#player;
    const { spot, size, sends } = await this.#until(locate, { name, within, areas: ACTION_AREAS }, `There is no button "${name}"`);
    assert.ok(!touch || size === null || size >= LEAST_TARGET_PX, `"${name}" is only ${size} pixels across`);

    const input = await this.#input;
    const timestamp = (this.#time = Math.max(this.#time, Date.now() / 1000) + APART_S);
    const events = touch
      ? [{ type: 'touchStart', touchPoints: [spot] }, { type: 'touchEnd', touchPoints: [] }]
      : ['mousePressed', 'mouseReleased'].map((type) => ({ type, ...spot, button: 'left', clickCount: 1 }));
    await Promise.all(events.map((event) => input.send(touch ? 'Input.dispatchTouchEvent' : 'Input.dispatchMouseEvent', { ...event, timestamp })));
    await this.#until(hasLanded, sends, `"${name}" had no answer`);
  }

  /**
   * Presses a button of the Things pane, which a phone keeps in a drawer, and then those that it leads to.
   * @param {string} first
   * @param {string[]} rest
   */
  async handles(first, ...rest) {
    await this.#inDrawer('things', () => this.pressesIn('#here, #carried', first));
    for (const name of rest) await this.pressesIn('#sheet', name);
  }

  /** @param {string} title */
  starts(title) {
    return this.#inDrawer('party', () => this.pressesIn('#adventures', `${title}*`));
  }

  /** @param {string} way As GMCP spells it. */
  walks(way) {
    return this.pressesIn('#exits', way);
  }

  /**
   * @param {string} drawer
   * @param {() => Promise<void>} act
   */
  async #inDrawer(drawer, act) {
    const tab = this.#player.at(`#tabs [data-drawer="${drawer}"]`);
    const toggleFrom = async (expanded) => {
      const name = await tab.evaluate((one, from) => one.checkVisibility() && one.ariaExpanded === from && one.innerText.trim(), expanded);
      if (name) await this.pressesIn('#tabs', name);
    };
    await toggleFrom('false');
    await act();
    await toggleFrom('true');
  }

  /** Waits until a function gives something in the page, and gives that. */
  async #until(find, argument, failure) {
    const { page } = this.#player;
    try {
      return (await page.evaluate(find, argument)) || (await (await page.waitForFunction(find, argument, { timeout: PATIENCE_MS })).jsonValue());
    } catch (cause) {
      throw new Error(`${failure}. The page shows:\n${(await page.innerText('main')).slice(-1500)}`, { cause });
    }
  }
}
