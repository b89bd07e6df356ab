// The party's chat and the channels, which have a log and a field of their own.

import { playerLink, unaliased } from './community-parts.js';
import { channelTitle } from './community-people.js';
import { byId, fill, focusCommandLine, html, inputById, setText } from './dom.js';
import { openDrawer } from './drawers.js';
import { newest } from './keepsake.js';
import { label } from './labels.js';
import { Log, announce } from './log.js';
import { Unsent } from './unsent.js';

/** @import { Session } from './session.js' */
/** @import { Story } from './story.js' */

const MOST_LINES = 300;
/** These stay in the story. Any other is the party's, or has a name of its own. */
const SPOKEN = new Set(['say', 'emote', 'tell', 'whisper', 'shout', 'gossip']);

/** @param {string} channel */
export const belongsInChat = (channel) => !SPOKEN.has(channel);

/**
 * Tab passes the names by, as there may be hundreds.
 * @param {{tag?: string, talker: string, words: string, own: boolean}} line
 */
function lineNode({ tag, talker, words, own }) {
  const name = html('b', {}, own ? talker : playerLink(talker, { tabindex: -1 }));
  return html('p', { 'data-own': own }, ...(tag ? [html('small', {}, tag), ' '] : []), name, ' ', html('span', {}, words));
}

export class Chat {
  /** How many lines have come while the end of the log was out of sight. */
  unread = 0;
  #log;
  #field = inputById('chat-input');
  #picker = /** @type {HTMLSelectElement} */ (byId('chat-channel'));
  /** Only the player changes it, or words meant for the party might go to everyone. */
  #channel = 'party';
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
    this.#picker.addEventListener('change', () => {
      this.#channel = this.#picker.value;
      changed();
    });
    byId('chat-form').addEventListener('submit', (event) => {
      event.preventDefault();
      const words = this.#field.value;
      const verb = this.#verb;
      if (!session.playing || !verb || !words.trim()) return;
      session.send(`${verb} ${words}`, { lost: () => this.#unsent.giveBack(words) });
      this.#field.value = '';
      this.#unsent.offerNext();
      this.#log.toEnd();
    });
  }

  get #channels() {
    return this.#session.state.channels.channels.filter(({ state }) => state !== 'invited');
  }

  /** What speaks on the chosen channel. Empty if the player is not on it. */
  get #verb() {
    if (this.#channel === 'party') return this.#session.state.party.code && unaliased('chat');
    const channel = this.#channels.find(({ name }) => name === this.#channel);
    return channel?.state === 'built-in' ? unaliased(channel.name) : (channel?.name ?? '');
  }

  focus() {
    openDrawer('chat');
    (this.#field.disabled ? this.#picker : this.#field).focus();
  }

  /** @param {string} channel */
  speakOn(channel) {
    this.#channel = channel;
    this.render();
    this.focus();
  }

  /** @param {{channel: string, talker: string, text: string}} line The text is the whole line: "[party] Ann: hello". */
  hear({ channel, talker, text }) {
    const lead = text.indexOf(`${talker}: `);
    const words = lead < 0 ? text : text.slice(lead + talker.length + 2);
    const own = talker === this.#session.state.hero?.name;
    const tag = channel === 'party' ? '' : text.slice(0, Math.max(lead, 0)).trim();
    this.#log.add(lineNode({ tag, talker, words, own }));
    if (!own) this.unread += 1;
    // What was missed comes before the link is up, under a heading in the story.
    const missed = this.#session.link !== 'online';
    if (missed || byId('chat-log').offsetParent === null) this.#story.write([{ text, style: tag ? 'gossip' : 'party' }]);
    else if (!own) announce(text);
  }

  snapshot() {
    const lines = this.#log.lines.map((line) => ({
      tag: line.querySelector('small')?.textContent ?? '',
      talker: line.querySelector('b')?.textContent ?? '',
      words: line.lastChild?.textContent ?? '',
      own: line.hasAttribute('data-own'),
    }));
    return { lines: newest(lines), unread: this.unread, draft: this.#field.value, channel: this.#channel };
  }

  /** @param {ReturnType<Chat['snapshot']>} snapshot */
  restore({ lines, unread, draft, channel = 'party' }) {
    for (const line of lines) this.#log.add(lineNode(line));
    this.unread = unread;
    this.#channel = channel;
    this.#field.value ||= draft;
  }

  clear() {
    this.unread = 0;
    this.#channel = 'party';
    this.#log.clear();
    this.#unsent.clear();
  }

  render() {
    if (this.unread > 0 && !document.hidden && this.#log.atEnd) this.unread = 0;
    for (const id of ['chat-count', 'chat-more']) byId(id).hidden = this.unread === 0;
    setText(byId('chat-count'), String(this.unread));
    setText(byId('chat-more'), label('unread', { count: this.unread }));

    const titles = new Map([['party', label('party')], ...this.#channels.map((one) => /** @type {const} */ ([one.name, channelTitle(one)]))]);
    if (!titles.has(this.#channel)) titles.set(this.#channel, this.#channel);
    fill(this.#picker, [...titles].map(([value, title]) => html('option', { value }, title)));
    if (this.#picker.value !== this.#channel) this.#picker.value = this.#channel;

    const mute = !this.#verb;
    if (mute && document.activeElement?.matches('#chat-input, #chat-send')) focusCommandLine();
    this.#field.disabled = mute;
    if (this.#channel === 'party') this.#field.placeholder = label(mute ? 'chatAlone' : 'chatHint');
    else this.#field.placeholder = label(mute ? 'channelLeft' : 'channelHint', { channel: titles.get(this.#channel) ?? '' });
    byId('chat-send').toggleAttribute('disabled', mute);
  }
}
