// Party chat, which has a log and a field of its own.

import { byId, focusCommandLine, html, inputById } from './dom.js';
import { label } from './labels.js';
import { Log, announce } from './log.js';
import { Unsent } from './unsent.js';

/** @import { Session } from './session.js' */
/** @import { Story } from './story.js' */

const MOST_LINES = 300;

export class Chat {
  #log = new Log(byId('chat-log'), MOST_LINES);
  #field = inputById('chat-input');
  #unsent;
  #session;
  #story;

  /**
   * @param {Session} session
   * @param {Story} story Shows the chat too, while a narrow screen hides its pane.
   */
  constructor(session, story) {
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
    this.#log.add(html('p', { 'data-own': own }, html('b', {}, talker), ' ', html('span', {}, words)));
    // What was missed comes before the link is up, under a heading in the story.
    const missed = this.#session.link !== 'online';
    if (missed || byId('chat-log').offsetParent === null) this.#story.write([{ text, style: 'party' }]);
    else if (!own) announce(text);
  }

  clear() {
    this.#log.clear();
    this.#unsent.clear();
  }

  render() {
    const alone = !this.#session.state.party.code;
    if (alone && byId('chat-form').contains(document.activeElement)) focusCommandLine();
    this.#field.disabled = alone;
    this.#field.placeholder = label(alone ? 'chatAlone' : 'chatHint');
    byId('chat-send').toggleAttribute('disabled', alone);
  }
}
