// Web storage that does without, where the browser forbids it or it is full.

/** @typedef {'sessionStorage' | 'localStorage'} Area */

/**
 * @param {Area} area
 * @param {string} key
 * @returns {any} Null if there is nothing.
 */
export function load(area, key) {
  try {
    return JSON.parse(window[area].getItem(`rushlight.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {unknown} value Null removes the entry.
 */
export function save(area, key, value) {
  try {
    if (value === null) window[area].removeItem(`rushlight.${key}`);
    else window[area].setItem(`rushlight.${key}`, JSON.stringify(value));
  } catch {
    // The page still works; it only forgets on a reload.
  }
}
