// On a narrow screen the side panes are drawers over the story, one open at a time.

import { byId } from './dom.js';

const tabs = [...byId('tabs').querySelectorAll('button')];

/** @param {string} name Empty shuts them all. */
export function openDrawer(name) {
  document.body.dataset.drawer = name;
  for (const tab of tabs) tab.setAttribute('aria-expanded', String(tab.dataset.drawer === name));
}

export function setUpDrawers() {
  for (const tab of tabs) {
    const name = tab.dataset.drawer ?? '';
    tab.addEventListener('click', () => openDrawer(document.body.dataset.drawer === name ? '' : name));
  }
  openDrawer('');
}
