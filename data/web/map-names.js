// Breaks a room's name into lines that fit its box, by measuring them in the page's own font.

const MOST_LINES = 3;
export const NAME_SIZE = 11;

const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d'));
pen.font = `${NAME_SIZE}px ${getComputedStyle(document.body).fontFamily}`;

/**
 * As much of a text as fits, with an ending after it.
 * @param {string} text
 * @param {string} ending
 * @param {number} width
 */
function startOf(text, ending, width) {
  let start = '';
  for (const letter of text) {
    if (start && pen.measureText(start + letter + ending).width > width) break;
    start += letter;
  }
  return start;
}

/**
 * A word that is too long for a line is split, and a name that is too long for the box is cut short.
 * @param {string} name
 * @param {number} width In pixels.
 */
export function nameLines(name, width) {
  const lines = [];
  let rest = name.trim().replace(/\s+/g, ' ');
  while (pen.measureText(rest).width > width) {
    if (lines.length === MOST_LINES - 1) return [...lines, `${startOf(rest, '…', width).trimEnd()}…`];
    const fits = startOf(rest, '', width).length;
    const gap = Math.max(rest.lastIndexOf(' ', fits), rest.lastIndexOf('-', fits - 1) + 1);
    const line = gap > 0 ? rest.slice(0, gap) : startOf(rest.slice(0, fits - 1), '-', width);
    lines.push(gap > 0 ? line : `${line}-`);
    rest = rest.slice(line.length).trimStart();
  }
  return [...lines, rest];
}
