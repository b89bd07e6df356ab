// Waiting for a condition. Nothing in the tests waits for a length of time.

import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';

/** Only a failing test waits this long, which the variable can shorten. */
export const PATIENCE_MS = Number(process.env.RUSHLIGHT_PATIENCE_MS ?? 60_000);
const POLL_MS = 40;

/**
 * Tries until the check does not throw, or else throws what it last did.
 * @template T
 * @param {() => T | Promise<T>} check
 * @returns {Promise<T>}
 */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await pause(POLL_MS);
  }
}

/**
 * @param {import('playwright-core').Locator} locator
 * @param {string | RegExp} wanted A string need only be part of the text, which is read as it is drawn.
 */
export const shows = (locator, wanted) =>
  eventually(async () => {
    const text = (await locator.filter({ visible: true }).allInnerTexts()).join('\n');
    const found = typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text);
    assert.ok(found, `${locator} does not show ${wanted}, but:\n${text}`);
  });

/**
 * @param {() => unknown} read
 * @param {unknown} wanted
 */
export const becomes = (read, wanted) => eventually(async () => assert.deepEqual(await read(), wanted));
