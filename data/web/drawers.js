// On a narrow screen the side panes are drawers over the story, one open at a time.

import { byId, setText } from './dom.js';

const tabs = [...byId('tabs').querySelectorAll('button')];
let unread = 0;

/** @param {string} name Empty shuts them all. */
export function openDrawer(name) {
  document.body.dataset.drawer = name;
  for (const tab of tabs) tab.setAttribute('aria-expanded', String(tab.dataset.drawer === name));
  if (name === 'chat') unread = 0;
  setText(byId('unread'), unread > 0 ? String(unread) : '');
}

/** Counts a line of chat, if the chat is out of sight. */
export function countUnread() {
  if (byId('chat-log').offsetParent === null) setText(byId('unread'), String(++unread));
}

export function setUpDrawers() {
  for (const tab of tabs) {
    const name = tab.dataset.drawer ?? '';
    tab.addEventListener('click', () => openDrawer(document.body.dataset.drawer === name ? '' : name));
  }
  openDrawer('');
}
