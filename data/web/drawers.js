// On a narrow screen the side panes are drawers beside the story, one open at a time.

import { byId } from './dom.js';
import { isFighting } from './fight.js';

/** @import { State } from './state.js' */

const tabs = [...byId('tabs').querySelectorAll('button')];
/** What the player was last seen to be in the middle of. */
let occupation = '';

/** @param {string} name Empty shuts them all. */
export function openDrawer(name) {
  document.body.dataset.drawer = name;
  for (const tab of tabs) tab.setAttribute('aria-expanded', String(tab.dataset.drawer === name));
}

/**
 * @param {() => void} changed
 * @returns {import('./keepsake.js').Part}
 */
export function setUpDrawers(changed) {
  for (const tab of tabs) {
    const name = tab.dataset.drawer ?? '';
    tab.addEventListener('click', () => {
      openDrawer(document.body.dataset.drawer === name ? '' : name);
      changed();
    });
  }
  openDrawer('');
  return { snapshot: () => document.body.dataset.drawer, restore: openDrawer };
}

/**
 * A new question or a fight needs the room that a drawer takes, unless the player is writing in it.
 * @param {State} state
 */
export function makeRoom(state) {
  const before = occupation;
  occupation = isFighting(state) ? 'fight' : state.question.choices.join('\n');
  if (occupation && occupation !== before && document.activeElement !== byId('chat-input')) openDrawer('');
}
