// Presses at one spot of the screen, whatever is there by then.

/** Between the presses of a double click or tap. */
const QUICK_S = 0.15;
/** Between one gesture and the next. */
const APART_S = 1;

/** The time of the last press, in seconds. */
let clock = 0;

/**
 * The events carry their own times, so the presses count as quick however long the test waits between them.
 * @param {import('./player.js').Player} player
 * @param {import('playwright-core').Locator} locator Gives the spot.
 * @returns {Promise<(seconds?: number) => Promise<void>>} Makes the next press, that long after the last.
 */
export async function gestureAt({ page, touch }, locator) {
  await locator.scrollIntoViewIfNeeded();
  const box = await locator.boundingBox();
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const input = await page.context().newCDPSession(page);
  clock = Math.max(clock, Date.now() / 1000) + APART_S;
  let count = 0;
  return async (seconds = QUICK_S) => {
    const timestamp = (clock += seconds);
    count = seconds > QUICK_S ? 1 : count + 1;
    if (touch) {
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [spot], timestamp });
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      for (const type of ['mousePressed', 'mouseReleased']) {
        await input.send('Input.dispatchMouseEvent', { type, ...spot, button: 'left', clickCount: count, timestamp });
      }
    }
  };
}
