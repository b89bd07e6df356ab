// Reads and changes JSON values by path. A world may write a list of one without its brackets.

/** @typedef {(string | number)[]} Path Keys, and places in lists counted from 0. */

/** @param {unknown} value */
export const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * @param {any} value
 * @returns {any[]}
 */
export const elementsOf = (value) =>
  Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];

/**
 * @param {any} value
 * @param {Path} path
 * @returns {any} Undefined where there is nothing, or null.
 */
export function valueAt(value, path) {
  if (path.length === 0) return value ?? undefined;
  const [step, ...rest] = path;
  if (typeof step === 'number') return valueAt(elementsOf(value)[step], rest);
  return isObject(value) && Object.hasOwn(value, step) ? valueAt(value[step], rest) : undefined;
}

/**
 * @param {any} value Not changed.
 * @param {Path} path
 * @param {any} inner Undefined removes what is there.
 * @returns {any}
 */
export function withValue(value, path, inner) {
  if (path.length === 0) return inner;
  const [step, ...rest] = path;
  const child = withValue(valueAt(value, [step]), rest, inner);
  if (typeof step === 'number') {
    if (step === 0 && child !== undefined && value !== undefined && !Array.isArray(value) && !Array.isArray(child))
      return child;
    const elements = [...elementsOf(value)];
    elements.splice(step, 1, ...(child === undefined ? [] : [child]));
    return elements;
  }
  const members = { ...(isObject(value) ? value : {}), [step]: child };
  if (child === undefined) delete members[step];
  return members;
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @param {Path} path
 * @param {Path} start
 */
export const startsWith = (path, start) => start.every((step, index) => step === path[index]);

/** @param {Path} path As the server and the reader count. */
export const stepsOf = (path) => path.map((step) => (typeof step === 'number' ? String(step + 1) : step));

/**
 * @param {any} value
 * @returns {boolean} Whether any of it is yet to be filled in.
 */
export function hasBlank(value) {
  if (typeof value !== 'object' || value === null) return value === '';
  const parts = Object.values(value);
  return parts.some(hasBlank) || (isObject(value) && parts.length === 0);
}

/**
 * A key can be written in any case.
 * @param {any} object
 * @param {string} key
 */
export const spellingIn = (object, key) =>
  (isObject(object) && Object.keys(object).find((own) => own.toLowerCase() === key.toLowerCase())) || key;

/** @param {unknown} value */
export const asText = (value) => (typeof value === 'string' ? value : (JSON.stringify(value, null, 1) ?? ''));
