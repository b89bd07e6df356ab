// Says when there is no connection, and offers one.

import { byId, focusCommandLine, setText } from './dom.js';
import { label } from './labels.js';

/** @import { Session } from './session.js' */

/** @param {Session} session */
export function setUpLinkStatus(session) {
  byId('reconnect').addEventListener('click', () => {
    focusCommandLine();
    if (session.link === 'offline') session.connect();
    else session.wake();
  });
  for (const event of ['online', 'offline']) addEventListener(event, () => session.wake());
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) session.wake();
  });
}

/** @param {Session} session */
export function renderLinkStatus({ link, retrying, refusal }) {
  const button = byId('reconnect');
  const appears = button.hidden && link === 'offline';
  // One wording for a whole run of attempts, which would otherwise be read out in turn.
  const shown = link === 'connecting' && retrying ? 'waiting' : link;
  setText(byId('link-text'), shown === 'online' ? '' : `${label(shown)} ${refusal}`.trim());
  button.hidden = shown !== 'offline' && shown !== 'waiting';
  // A space in a password that is still being typed would press the button.
  if (appears && byId('password').hidden) button.focus();
}
