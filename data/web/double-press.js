// Makes a double click or tap count once. By its second half the first has often been answered, and
// another command, or the same number for another question, lies under the pointer.

/** A touch screen does not always count taps, so those this close in time and place are one gesture. */
const DOUBLE_TAP_MS = 450;
const SAME_SPOT_PX = 20;
/** Drumming on Attack or the compass is slower, and goes on after the button has gone. */
const DRUMMING_MS = 900;

const COMMANDS = '[data-command], #story kbd, #community form button';
/** What players press several times on purpose. */
const REPEATABLE = '#exits *, #tactics :is([data-command^="attack"], [data-command^="cast"])';

/** @param {EventTarget | null} target */
const commandAt = (target) => (target instanceof Element ? target.closest(COMMANDS) : null);

/** @param {Element} element */
const commandOf = (element) => element.getAttribute('data-command') ?? element.textContent;

export function guardAgainstDoublePresses() {
  let touch = false;
  let last = { time: -Infinity, x: 0, y: 0 };
  /** @type {string | null} The command that the gesture began with, if any. */
  let first = null;
  let drumming = false;

  addEventListener('pointerdown', ({ pointerType }) => (touch = pointerType !== 'mouse'), true);

  /** @param {MouseEvent} event */
  function onClick(event) {
    const { detail, timeStamp: time, clientX: x, clientY: y } = event;
    if (detail === 0) return;
    const since = Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX ? time - last.time : Infinity;
    const again = (touch ? since < DOUBLE_TAP_MS : detail > 1) || (drumming && since < DRUMMING_MS);
    last = { time, x, y };

    const pressed = commandAt(event.target);
    const command = pressed && commandOf(pressed);
    if (!again) {
      first = command;
      drumming = pressed?.matches(REPEATABLE) ?? false;
    } else if (command !== first || (pressed && !pressed.matches(REPEATABLE))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  addEventListener('click', onClick, true);

  // Holding Enter down is the keyboard's double click.
  addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter' && commandAt(event.target)?.matches(REPEATABLE) === false) event.preventDefault();
  });
}
