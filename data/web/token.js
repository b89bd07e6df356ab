// The token that logs this tab back in. No password is ever kept.

import { load, save } from './storage.js';

/** @type {{token: string, heard: number}} Only the server can say that it has expired. */
const kept = { token: '', heard: 0, ...load('sessionStorage', 'token') };

const store = () => save('sessionStorage', 'token', kept.token ? kept : null);

export const hasToken = () => kept.token !== '';

/** The body of Char.Login.Resume. */
export const resumption = () => ({ token: kept.token, heard: kept.heard });

/** @param {string} token Empty forgets it. */
export function keepToken(token) {
  kept.token = token;
  if (!token) kept.heard = 0;
  store();
}

/** @param {number} number Of the latest line of chat shown, which need not be the highest, and may precede the token. */
export function keepHeard(number) {
  kept.heard = number;
  store();
}
