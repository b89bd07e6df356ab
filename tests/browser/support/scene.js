// A test with a server of its own, which fails on any fault in a page.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchChromium } from './chromium.js';
import { Player } from './player.js';
import { Relay } from './relay.js';
import { SCREENS } from './screens.js';
import { Server } from './server.js';

const DESKTOP = { viewport: { width: 1280, height: 720 }, locale: 'en-GB', reducedMotion: 'reduce' };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Chromium logs each attempt to connect that fails. */
export const FAILED_ATTEMPT = /^WebSocket connection to .* failed|^Failed to load resource: net::/;

/** One for a whole file of tests, as it is slow to start. */
let browser = null;
after(() => browser?.close());

class Scene {
  /** @type {Player[]} */
  players = [];
  /** @type {RegExp | null} Faults that the test brings about on purpose. */
  expected = null;
  /** Whether pages get Playwright's clock, which runs as usual until a test stops it. */
  fakeClocks = false;
  /** @type {import('playwright-core').BrowserContextOptions} What each visitor has, unless `visit` is told otherwise. */
  screen = {};

  /** @param {Record<string, string | number>} [settings] */
  constructor(settings) {
    this.server = new Server(settings);
  }

  async open() {
    await this.server.start();
    browser ??= await launchChromium();
  }

  /**
   * Opens the page, and waits until it is connected.
   * @param {string} [path]
   * @param {import('playwright-core').BrowserContextOptions} [device]
   */
  async visit(path = '/', device = {}) {
    const options = { ...DESKTOP, ...this.screen, ...device };
    const context = await browser.newContext(options);
    if (this.fakeClocks) await context.clock.install();
    const page = await context.newPage();
    const network = new Relay(this.server);
    const player = new Player(page, network, await network.open(), Boolean(options.hasTouch));
    this.players.push(player);
    await page.goto(player.origin + path);
    await player.is('online');
    return player;
  }

  /** Ann starts the adventure, and Ben comes by her link. */
  async partyOfTwo() {
    const ann = await this.visit();
    await ann.registers('Ann');
    await ann.types('play cellar');
    const ben = await this.visit(await ann.partyPath());
    await ben.registers('Ben');
    await ben.isIn('Steps');
    await ann.reads('Ben joins the party.');
    return [ann, ben];
  }

  /** The same with two guests, which is quicker. The first leads. */
  async guestsInParty() {
    const host = await this.visit();
    await host.entersAsGuest();
    await host.types('play cellar');
    const friend = await this.visit(await host.partyPath());
    await friend.entersAsGuest();
    await friend.isIn('Steps');
    return [host, friend];
  }

  get faults() {
    return this.players.flatMap(({ faults }) => faults).filter((fault) => !this.expected?.test(fault));
  }

  async close() {
    for (const { network } of this.players) network.close();
    await this.server.discard();
    for (const context of browser?.contexts() ?? []) await context.close();
  }
}

/**
 * @param {string} name
 * @param {(scene: Scene) => Promise<void>} play
 * @param {Record<string, string | number>} [settings] The server's, where they are not the tests' usual ones.
 */
export function scenario(name, play, settings) {
  test(name, async (context) => {
    const scene = new Scene(settings);
    try {
      await scene.open();
      await play(scene);
      assert.deepEqual(scene.faults, []);
      await scene.server.stop();
    } catch (error) {
      for (const line of [...scene.faults, ...scene.server.log.split('\n')]) context.diagnostic(line);
      throw error;
    } finally {
      await scene.close();
    }
  });
}

/**
 * The same scenario once on each of `SCREENS`.
 * @param {string} name
 * @param {(scene: Scene) => Promise<void>} play
 * @param {Record<string, string | number>} [settings]
 */
export function onEachScreen(name, play, settings) {
  for (const [kind, screen] of Object.entries(SCREENS)) {
    scenario(`${name} (${kind})`, (scene) => play(Object.assign(scene, { screen })), settings);
  }
}
