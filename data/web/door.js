// The login page, which offers only the ways in that the server has.

import { byId, focusCommandLine, setText } from './dom.js';
import { label } from './labels.js';

/** @import { Door, Session } from './session.js' */

/** @param {Door} door */
function nameHint({ guests, registration }) {
  if (guests) return label(registration ? 'orName' : 'orOldName');
  return label(registration ? 'anyName' : 'oldName');
}

/** @param {Session} session */
export function renderDoor({ door, state, askingName }) {
  const guest = byId('guest');
  if (state.hero && document.activeElement === guest) focusCommandLine();
  guest.hidden = !door?.guests;
  guest.setAttribute('aria-disabled', String(!askingName));
  setText(byId('or-name'), door ? nameHint(door) : '');
  if (door) setText(byId('wordmark'), door.name);
}
