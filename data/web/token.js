// The token that logs this tab back in. No password is ever kept.

import { load, save } from './storage.js';

/** @type {{token: string, expires: number} | null} */
let kept = load('sessionStorage', 'token');

/** @returns {string} Empty if there is none, or it has expired. */
export function currentToken() {
  if (kept && kept.expires <= Date.now()) forgetToken();
  return kept?.token ?? '';
}

/**
 * @param {string} token Empty forgets it.
 * @param {number} seconds
 */
export function keepToken(token, seconds) {
  kept = token ? { token, expires: Date.now() + seconds * 1000 } : null;
  save('sessionStorage', 'token', kept);
}

export function forgetToken() {
  keepToken('', 0);
}
