// Mail, and the board in the room.

import { buttonRow } from './action-buttons.js';
import { dated, deed, link, linkAbout, list, remark, unaliased } from './community-parts.js';
import { html } from './dom.js';
import { label } from './labels.js';

/** @import { FormPlan } from './community-form.js' */
/** @import { Section } from './community-parts.js' */
/** @import { Post } from './state.js' */

const MOST_CHARACTERS = 1000;
const PREVIEW_CHARACTERS = 80;

/** @type {FormPlan} */
const LETTER = {
  name: 'letter',
  fields: [
    { name: 'name', key: 'letterTo', kind: 'word', usual: (_state, about) => about },
    { name: 'text', key: 'letterText', kind: 'text', most: MOST_CHARACTERS },
  ],
  buttons: [{ key: 'send', command: ({ name, text }) => `mail ${name} ${text}` }],
  then: 'mail',
};

/** @type {FormPlan} */
const NOTICE = {
  name: 'notice',
  fields: [{ name: 'text', key: 'postText', kind: 'text', most: MOST_CHARACTERS }],
  buttons: [{ key: 'post', command: ({ text }) => `boards post ${text}` }],
  outcome: ({ board, hero }, { text }) => board.posts.filter((post) => post.from === hero?.name && post.text === text).length,
};

/** @param {string} text */
function preview(text) {
  const characters = [...text];
  return characters.length > PREVIEW_CHARACTERS ? `${characters.slice(0, PREVIEW_CHARACTERS).join('')}…` : text;
}

/**
 * The newest first. Opening one that is new tells the server that it has been read.
 * @param {'mail' | 'boards'} verb Also the name of the section.
 * @param {Post[]} posts
 * @param {string} opened A number, or empty.
 * @param {(post: Post) => (Element | false)[]} buttons
 */
function rows(verb, posts, opened, buttons) {
  return [...posts].reverse().map((post) => {
    const { number, from, time, unread, text } = post;
    const open = String(number) === opened;
    const reading = unread && !open && { 'data-command': unaliased(`${verb} read ${number}`), 'data-echo': `${label('read')}: ${from}` };
    const head = link(
      open ? verb : `${verb} ${number}`,
      { 'aria-expanded': String(open), 'data-key': `post ${number}`, 'data-silent': true, ...reading },
      html('b', {}, from),
      ' ',
      unread && html('span', { class: 'badge' }, label('new')),
      ' ',
      html('small', {}, dated(time)),
      ' ',
      !open && html('span', { class: 'preview' }, preview(text)),
    );
    return html('div', { class: 'post' }, head, open && html('p', {}, text), open && buttonRow(buttons(post)));
  });
}

/** @type {Section} */
export const mail = {
  title: 'mail',
  needsAccount: true,
  count: (state) => state.mail.unread,
  parts: ({ state, argument }) => [
    buttonRow([link('letter', { class: 'primary' }, label('writeLetter'))]),
    list(
      rows('mail', state.mail.posts, argument, ({ number, from }) => [
        linkAbout('letter', 'reply', from),
        deed(`mail delete ${number}`, 'delete', from, { 'data-section': 'mail' }),
        from !== state.hero?.name && linkAbout('report', 'reportOne', from),
      ]),
      'noMail',
    ),
  ],
};

/** @type {Section} Each addressee has a draft of their own, so that a reply does not replace another letter. */
export const letter = {
  title: 'writeLetter',
  under: 'mail',
  needsAccount: true,
  parts: ({ form, argument }) => [form(LETTER, argument)],
};

/** @type {Section} */
export const boards = {
  title: 'board',
  listed: ({ board }) => board.name !== '',
  parts({ state: { board, hero }, argument, form }) {
    if (!board.name) return [remark(label('noBoard'))];
    const posts = rows('boards', board.posts, argument, ({ number, from }) => [
      from !== hero?.name && !hero?.guest && linkAbout('letter', 'replyByMail', from),
      (from === hero?.name || hero?.role === 'admin') && deed(`boards remove ${number}`, 'takeDown', from, { 'data-section': 'boards' }),
      from !== hero?.name && linkAbout('report', 'reportOne', from),
    ]);
    return [html('h4', {}, board.name), list(posts, 'noPosts'), hero?.guest ? remark(label('guestsRead')) : form(NOTICE)];
  },
};
