// The story: prose in a book face, and whatever is drawn or tabulated in a fixed one.

import { plainText } from './ansi.js';
import { byId, html } from './dom.js';
import { Log } from './log.js';
import { COLUMNS } from './negotiation.js';

/** @import { Span } from './ansi.js' */

const MOST_LINES = 2000;

/** @param {Span[]} spans */
function kindOf(spans) {
  const text = plainText(spans);
  if (text === '') return 'gap';
  if (text.startsWith('|')) return 'drawing';
  if (spans.length === 1 && spans[0].style === 'title') return 'heading';
  if (/\S {2,}\S/.test(text)) return 'table';
  return text.startsWith(' ') ? 'indented' : 'prose';
}

/** @param {Span} span */
function spanNode({ text, style }) {
  if (style === 'command') return html('kbd', {}, text);
  return style ? html('span', { class: style }, text) : text;
}

export class Story extends Log {
  /** @type {{element: Element, columns: number} | null} */
  #last = null;

  constructor() {
    super(byId('story'), MOST_LINES);
  }

  /** @param {Span[]} spans A line from the server. */
  write(spans) {
    const text = plainText(spans);
    const [firstWord] = text.trimStart().split(' ', 1);
    // The server has to break a very long paragraph, and does so only when a word does not fit.
    if (this.#last && firstWord && this.#last.columns + 1 + firstWord.length > COLUMNS) {
      this.#last.element.append(' ', ...spans.map(spanNode));
      this.#last.columns = text.length;
      return;
    }
    const kind = kindOf(spans);
    const element = html('p', { class: kind, 'aria-hidden': kind === 'drawing' && 'true' }, ...spans.map(spanNode));
    this.add(element);
    this.#last = { element, columns: text.length };
  }

  /** @param {string} text What the player did, which a screen reader has no need to repeat. */
  echo(text) {
    this.#last = null;
    this.add(html('p', { class: 'echo', 'aria-hidden': 'true' }, text));
    this.toEnd();
  }

  /** @param {string} text From the page, and not the server. */
  warn(text) {
    this.#last = null;
    this.add(html('p', { class: 'note' }, text));
  }

  clear() {
    this.#last = null;
    super.clear();
  }
}
