// The server's colours, as the names of classes in style.css.

/** @typedef {{text: string, style: string}} Span */

/** @type {Record<string, string>} By weight and colour. */
const STYLES = {
  '1;': 'strong',
  '2;': 'faint',
  ';31': 'warning',
  '1;31': 'warning',
  ';32': 'item',
  '1;32': 'good',
  ';33': 'creature',
  '1;33': 'command',
  ';34': 'exit',
  '1;34': 'exit',
  ';35': 'gossip',
  '1;35': 'tell',
  ';36': 'exit',
  '1;36': 'title',
};

/**
 * Each line from the server carries its own colours, so no state outlasts one.
 * @param {string} line
 * @returns {Span[]}
 */
export function parseLine(line) {
  /** @type {Span[]} */
  const spans = [];
  let weight = '';
  let colour = '';
  // eslint-disable-next-line no-control-regex
  for (const [index, piece] of line.split(/\x1b\[([\d;]*)m/).entries()) {
    if (index % 2 === 0) {
      const text = piece.replace(/\p{Cc}/gu, '');
      if (text) spans.push({ text, style: STYLES[`${weight};${colour}`] ?? '' });
      continue;
    }
    for (const code of piece.split(';')) {
      if (Number(code) === 0) weight = colour = '';
      else if (code === '1' || code === '2') weight = code;
      else if (/^3[1-6]$/.test(code)) colour = code;
    }
  }
  return spans;
}

/** @param {Span[]} spans */
export const plainText = (spans) => spans.map((span) => span.text).join('');
