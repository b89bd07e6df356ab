// The colours and type of style.css, for drawing on a canvas.

const style = getComputedStyle(document.documentElement);

/** @type {Map<string, string>} */
const known = new Map();

/** @param {string} name Of a custom property, without its dashes. */
export function palette(name) {
  if (!known.has(name)) known.set(name, style.getPropertyValue(`--${name}`));
  return known.get(name) ?? '';
}
