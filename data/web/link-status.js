// Says when there is no connection, and offers one.

import { byId, focusCommandLine, setText } from './dom.js';
import { label } from './labels.js';

/** @import { Session } from './session.js' */

/** @param {Session} session */
export function setUpLinkStatus(session) {
  byId('reconnect').addEventListener('click', () => {
    focusCommandLine();
    session.connect();
  });
  addEventListener('online', () => {
    if (session.link === 'waiting') session.connect();
  });
}

/** @param {Session} session */
export function renderLinkStatus({ link, state }) {
  const button = byId('reconnect');
  const appears = button.hidden && link === 'offline';
  // One wording for a whole run of attempts, which would otherwise be read out in turn.
  const shown = link === 'connecting' && state.hero ? 'waiting' : link;
  setText(byId('link-text'), shown === 'online' ? '' : label(shown));
  button.hidden = shown !== 'offline' && shown !== 'waiting';
  if (appears) button.focus();
}
