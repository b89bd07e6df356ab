// The story: prose in a book face, and whatever is drawn or tabulated in a fixed one.

import { plainText } from './ansi.js';
import { byId, html } from './dom.js';
import { newest } from './keepsake.js';
import { Log } from './log.js';

/** @import { Span } from './ansi.js' */

const MOST_LINES = 2000;
/** How far back the list of replies is looked for. */
const RECENT_LINES = 60;
/** The styles of what players say, whose spacing means nothing. */
const SPEECH = new Set(['strong', 'tell', 'gossip', 'good']);

/** @param {Span[]} spans */
function kindOf(spans) {
  const text = plainText(spans);
  if (text === '') return 'gap';
  if (text.startsWith('|')) return 'drawing';
  if (spans.length === 1 && spans[0].style === 'title') return 'heading';
  if (/\S {2,}\S/.test(text) && !spans.every(({ style }) => SPEECH.has(style))) return 'table';
  return text.startsWith(' ') ? 'indented' : 'prose';
}

/** @param {Span} span */
function spanNode({ text, style }) {
  if (style === 'command') return html('kbd', {}, text);
  return style ? html('span', { class: style }, text) : text;
}

/**
 * The reverse of `spanNode`.
 * @param {Node} node
 * @returns {Span}
 */
function spanOf(node) {
  const style = node instanceof Element ? node.className || 'command' : '';
  return { text: node.textContent ?? '', style };
}

/**
 * @param {string} kind
 * @param {Span[]} spans
 */
function lineNode(kind, spans) {
  const silent = kind === 'drawing' || kind === 'echo';
  return html('p', { class: kind, 'aria-hidden': silent && 'true' }, ...spans.map(spanNode));
}

export class Story extends Log {
  /** Lines since the player's last command may hold a password. */
  #secret = false;
  /** @type {Element[]} */
  #folded = [];

  constructor() {
    super(byId('story'), MOST_LINES, () => (byId('more').hidden ||= this.following));
    byId('more').addEventListener('click', () => this.toEnd());
  }

  /** @param {Element} line */
  add(line) {
    line.toggleAttribute('data-secret', this.#secret);
    super.add(line);
    byId('more').hidden = this.following;
  }

  /** @param {Span[]} spans A line from the server. */
  write(spans) {
    this.add(lineNode(kindOf(spans), spans));
  }

  /**
   * @param {string} text What the player did, which a screen reader has no need to repeat.
   * @param {boolean} [secret] The answer may hold a password, so is never stored.
   */
  echo(text, secret = false) {
    this.#secret = secret;
    this.add(lineNode('echo', [{ text, style: '' }]));
    this.toEnd();
  }

  /** @param {string} text From the page, and not the server. */
  warn(text) {
    this.add(html('p', { class: 'note' }, text));
  }

  /** @param {string[]} replies Their buttons stand in for the server's list of them, which would push the question out of sight. */
  foldAway(replies) {
    if (replies.length + this.#folded.length === 0) return;
    const recent = this.lines.slice(-RECENT_LINES).reverse();
    const listed = replies.flatMap((text, index) => recent.find((line) => line.textContent?.trim() === `${index + 1}. ${text}`) ?? []);
    for (const line of [...this.#folded, ...listed]) line.toggleAttribute('data-folded', listed.includes(line));
    this.#folded = listed;
    this.follow();
  }

  snapshot() {
    const open = this.lines.filter((line) => !line.hasAttribute('data-secret'));
    return newest(open.map((line) => ({ kind: line.className, spans: [...line.childNodes].map(spanOf) })));
  }

  /** @param {ReturnType<Story['snapshot']>} lines */
  restore(lines) {
    for (const { kind, spans } of lines) {
      const line = lineNode(kind, spans);
      // A screen reader has read it once already.
      line.setAttribute('aria-live', 'off');
      this.add(line);
    }
  }

  clear() {
    this.#secret = false;
    this.#folded = [];
    super.clear();
  }
}
