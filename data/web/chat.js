// Party chat, which has a log and a field of its own.

import { byId, focusCommandLine, html, inputById, setText } from './dom.js';
import { newest } from './keepsake.js';
import { label } from './labels.js';
import { Log, announce } from './log.js';
import { Unsent } from './unsent.js';

/** @import { Session } from './session.js' */
/** @import { Story } from './story.js' */

const MOST_LINES = 300;

/** @param {{talker: string, words: string, own: boolean}} line */
const lineNode = ({ talker, words, own }) => html('p', { 'data-own': own }, html('b', {}, talker), ' ', html('span', {}, words));

export class Chat {
  /** How many lines have come while the end of the log was out of sight. */
  unread = 0;
  #log;
  #field = inputById('chat-input');
  #unsent;
  #session;
  #story;

  /**
   * @param {Session} session
   * @param {Story} story Shows the chat too, while a narrow screen hides its pane.
   * @param {() => void} changed
   */
  constructor(session, story, changed) {
    this.#log = new Log(byId('chat-log'), MOST_LINES, changed);
    document.addEventListener('visibilitychange', changed);
    byId('chat-more').addEventListener('click', () => this.#log.toEnd());
    this.#session = session;
    this.#story = story;
    this.#unsent = new Unsent(this.#field, story);
    byId('chat-form').addEventListener('submit', (event) => {
      event.preventDefault();
      const words = this.#field.value;
      if (!session.playing || !words.trim()) return;
      session.send(`chat ${words}`, { lost: () => this.#unsent.giveBack(words) });
      this.#field.value = '';
      this.#unsent.offerNext();
      this.#log.toEnd();
    });
  }

  /** @param {{talker: string, text: string}} line The text is the whole line: "[party] Ann: hello". */
  hear({ talker, text }) {
    const lead = text.indexOf(`${talker}: `);
    const words = lead < 0 ? text : text.slice(lead + talker.length + 2);
    const own = talker === this.#session.state.hero?.name;
    this.#log.add(lineNode({ talker, words, own }));
    if (!own) this.unread += 1;
    // What was missed comes before the link is up, under a heading in the story.
    const missed = this.#session.link !== 'online';
    if (missed || byId('chat-log').offsetParent === null) this.#story.write([{ text, style: 'party' }]);
    else if (!own) announce(text);
  }

  snapshot() {
    const lines = this.#log.lines.map((line) => ({
      talker: line.firstChild?.textContent ?? '',
      words: line.lastChild?.textContent ?? '',
      own: line.hasAttribute('data-own'),
    }));
    return { lines: newest(lines), unread: this.unread, draft: this.#field.value };
  }

  /** @param {ReturnType<Chat['snapshot']>} snapshot */
  restore({ lines, unread, draft }) {
    for (const line of lines) this.#log.add(lineNode(line));
    this.unread = unread;
    this.#field.value ||= draft;
  }

  clear() {
    this.unread = 0;
    this.#log.clear();
    this.#unsent.clear();
  }

  render() {
    if (this.unread > 0 && !document.hidden && this.#log.atEnd) this.unread = 0;
    for (const id of ['chat-count', 'chat-more']) byId(id).hidden = this.unread === 0;
    setText(byId('chat-count'), String(this.unread));
    setText(byId('chat-more'), label('unread', { count: this.unread }));

    const alone = !this.#session.state.party.code;
    if (alone && byId('chat-form').contains(document.activeElement)) focusCommandLine();
    this.#field.disabled = alone;
    this.#field.placeholder = label(alone ? 'chatAlone' : 'chatHint');
    byId('chat-send').toggleAttribute('disabled', alone);
  }
}
