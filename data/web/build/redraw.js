// The page is drawn afresh from its state, once for all the changes that come together.

let draw = () => {};
let due = false;
/** A button is being pressed, and must not move until the click has landed. */
let held = false;
/** @type {(() => void)[]} */
const afterwards = [];

function run() {
  due = false;
  if (held) return;
  draw();
  for (const then of afterwards.splice(0)) then();
}

/** @param {() => void} [then] Called once the page is drawn. */
export function redraw(then) {
  if (then) afterwards.push(then);
  if (!due) queueMicrotask(run);
  due = true;
}

/** @param {string} selector Of an element that the next drawing shows. */
export const focusSoon = (selector) =>
  redraw(() => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus());

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
  const release = () => {
    if (held) redraw();
    held = false;
  };
  addEventListener(
    'pointerdown',
    ({ target }) => (held = target instanceof Element && target.closest('button') !== null),
    true,
  );
  for (const type of ['click', 'keydown', 'pointercancel', 'contextmenu']) addEventListener(type, release, true);
  addEventListener('pointerup', () => setTimeout(release), true);
}

/**
 * For a part that is slow to draw.
 * @returns {(...sources: unknown[]) => boolean} Whether any is another than at the last call.
 */
export function changeDetector() {
  /** @type {unknown[] | null} */
  let last = null;
  return (...sources) => {
    const isChanged = sources.some((source, index) => !last || source !== last[index]);
    last = sources;
    return isChanged;
  };
}
