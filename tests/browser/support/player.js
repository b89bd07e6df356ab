// Someone at the page, with a browser profile and a network of their own.

import assert from 'node:assert/strict';
import { becomes, eventually, PATIENCE_MS, shows } from './wait.js';

export const PASSWORD = 'open sesame';

export class Player {
  /** Exceptions, console errors (which include breaches of the content security policy) and requests elsewhere. */
  faults = [];

  /**
   * @param {import('playwright-core').Page} page
   * @param {import('./relay.js').Relay} network
   * @param {string} origin
   * @param {boolean} touch Whether they have a touch screen rather than a mouse.
   */
  constructor(page, network, origin, touch) {
    this.touch = touch;
    this.page = page;
    this.network = network;
    this.origin = origin;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.faults.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('request', (request) => request.url().startsWith(`${origin}/`) || this.faults.push(request.url()));
  }

  /** @param {string} selector */
  at(selector) {
    return this.page.locator(selector);
  }

  /** @param {string | RegExp} name A string is the whole name. */
  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /**
   * Taps or clicks, as their screen allows.
   * @param {string | import('playwright-core').Locator} target A string is a selector.
   */
  presses(target) {
    const locator = typeof target === 'string' ? this.at(target) : target;
    return this.touch ? locator.tap() : locator.click();
  }

  /** @param {string | RegExp} text */
  reads(text) {
    return shows(this.at('#story'), text);
  }

  /** @param {string} room */
  isIn(room) {
    return becomes(() => this.at('#room-name').textContent(), room);
  }

  /** @param {'online' | 'waiting' | 'offline'} link */
  is(link) {
    return becomes(() => this.at('body').getAttribute('data-link'), link);
  }

  /** From now on the page's timers fire only when the test moves its clock. */
  async stopsClock() {
    // The moment must still be to come when it is asked for.
    await eventually(async () => this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 500));
  }

  /** @param {'online'} link */
  ticksUntil(link) {
    return eventually(async () => {
      await this.page.clock.runFor(1000);
      assert.equal(await this.at('body').getAttribute('data-link'), link);
    });
  }

  /** @param {string} line */
  async types(line) {
    await this.at('#command').fill(line);
    await this.page.keyboard.press('Enter');
  }

  /** Answers a question in whichever field the page shows for it. */
  async answers(question, line) {
    await shows(this.at('#prompt'), question);
    await this.at('#command-line input:visible').fill(line);
    await this.page.keyboard.press('Enter');
  }

  /** @param {string} name */
  async registers(name) {
    await this.answers('Name:', name);
    await this.answers(`Create ${name}?`, 'y');
    await this.answers('New password:', PASSWORD);
    await this.answers('Repeat password:', PASSWORD);
    await shows(this.at('.who b'), name);
  }

  /** @returns {Promise<string>} The name that the guest is given. */
  async entersAsGuest() {
    await this.presses('#guest');
    return this.at('.who b').innerText();
  }

  /** @returns {Promise<string>} The path of the link to the player's party. */
  partyPath() {
    return eventually(async () => {
      const link = await this.at('#party-link').inputValue();
      assert.match(link, /\/join\/\w{6}$/);
      return new URL(link).pathname;
    });
  }

  /** Everything in the page's web storage and cookies, as text. */
  stored() {
    return this.page.evaluate(() => JSON.stringify([{ ...sessionStorage }, { ...localStorage }, document.cookie]));
  }

  /** All that someone else at this tab could find: the page, its fields, its storage and what Up recalls. */
  async traces() {
    const shown = await this.page.evaluate(() => {
      const values = [...document.querySelectorAll('input')].map(({ value }) => value);
      const command = document.getElementById('command');
      const step = (key) => {
        command.dispatchEvent(new KeyboardEvent('keydown', { key }));
        return command.value;
      };
      const steps = (key) => Array.from({ length: 20 }, () => step(key));
      const recalled = [...steps('ArrowUp'), ...steps('ArrowDown')];
      return [location.href, document.documentElement.textContent, ...values, ...recalled].join('\n');
    });
    return `${shown}\n${await this.stored()}`;
  }

  /** Spoils the token and reloads, as if the hero had expired meanwhile. */
  async returnsTooLate() {
    await this.page.evaluate(() => {
      const kept = JSON.parse(sessionStorage.getItem('rushlight.token'));
      sessionStorage.setItem('rushlight.token', JSON.stringify({ ...kept, token: '0'.repeat(kept.token.length) }));
    });
    await this.page.reload();
    await this.reads('Log in again.');
  }
}
