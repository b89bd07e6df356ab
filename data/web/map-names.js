// Breaks a room's name into lines that fit its box, by measuring them in the page's own font.

const MOST_LINES = 3;
const MOST_SQUEEZE = 1.25;
export const NAME_SIZE = 11;

const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d'));
pen.font = `${NAME_SIZE}px ${getComputedStyle(document.body).fontFamily}`;

/** @param {string} text */
export const widthOf = (text) => pen.measureText(text).width;

/**
 * As much of a text as fits, with an ending after it.
 * @param {string} text
 * @param {string} ending
 * @param {number} width
 */
function startOf(text, ending, width) {
  let start = '';
  for (const letter of text) {
    if (start && widthOf(start + letter + ending) > width) break;
    start += letter;
  }
  return start;
}

/**
 * A word that is a little too long for a line has one to itself, for the caller to squeeze. A longer
 * one is split, and a name that is too long for the box is cut short.
 * @param {string} name
 * @param {number} width In pixels.
 */
export function nameLines(name, width) {
  const lines = [];
  let rest = name.trim().replace(/\s+/g, ' ');
  while (widthOf(rest) > width * (rest.includes(' ') ? 1 : MOST_SQUEEZE)) {
    if (lines.length === MOST_LINES - 1) return [...lines, `${startOf(rest, '…', width).trimEnd()}…`];
    const fits = startOf(rest, '', width).length;
    const gap = Math.max(rest.lastIndexOf(' ', fits), rest.lastIndexOf('-', fits - 1) + 1);
    const line = gap > 0 ? rest.slice(0, gap) : rest.split(' ')[0];
    const split = widthOf(line) > width * MOST_SQUEEZE && startOf(line, '-', width);
    lines.push(split ? `${split}-` : line);
    rest = rest.slice((split || line).length).trimStart();
  }
  return [...lines, rest];
}
