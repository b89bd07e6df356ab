// Where a password may begin in a line, by its first words.

import { fold } from './fold.js';
import { verbsIn } from './suggestions.js';

/** @import { State } from './state.js' */

// In each of the page's languages, as a player may type one that the game is not set to.
const AFTER_NAME = [
  ...['connect', 'conectar', 'verbinde'],
  ...['register', 'registrarse', 'registrarme', 'regístrate', 'registriere', 'registrieren', 'регистрация', 'регистрирай'],
].map(fold);
const AFTER_VERB = ['password', 'contraseña', 'passwort', 'парола'].map(fold);
const RESUME = ['resume', 'reanudar', 'reanuda', 'retomar', 'retoma', 'fortsetzen', 'weiterspielen', 'поднови'].map(fold);

/** The server takes prefixes of its English verbs. Shorter ones than these are ambiguous. */
const SHORTENED = ['register', 'password'];
const SHORTEST_PREFIX = 3;

/**
 * @param {string} line
 * @param {State} state
 * @returns {number} How many words come before a password. 0 if the line has nothing to do with one.
 */
export function wordsBeforeSecret(line, { hero, words }) {
  const [first, ...rest] = fold(line).trim().split(/\s+/);
  const verb = SHORTENED.find((whole) => first.length >= SHORTEST_PREFIX && whole.startsWith(first)) ?? first;
  if (AFTER_NAME.includes(verb)) return 2;
  // At the name prompt a token follows `resume`. In the game it is the number of a parked adventure.
  if (RESUME.includes(verb) && !hero) return 1;
  // It asks for the password, which a player may not wait for.
  const leaving = hero && verbsIn(line).find(({ name }) => name === 'unregister');
  if (leaving) return 1 + rest.length - (leaving.rest.match(/\S+/g)?.length ?? 0);
  const typed = `${[verb, ...rest].join(' ')} `;
  const phrase = [...AFTER_VERB, ...(words.secret ?? [])].find((known) => typed.startsWith(`${fold(known)} `));
  if (phrase) return phrase.split(' ').length;
  // Nothing at the name prompt has a third word but `connect`, however it is misspelt.
  return hero ? 0 : 2;
}

/**
 * @param {string} line
 * @param {State} state
 * @returns {string} What may be shown, with the space after it, if the rest may not. Otherwise empty.
 */
export function leadOf(line, state) {
  const count = wordsBeforeSecret(line, state);
  return new RegExp(`^(?:\\S+\\s+){${count}}`).exec(line.trimStart())?.[0] ?? '';
}

/** @param {string} line Whether the server's answer may show a password. */
export const revealsSecret = (line) => /^\s*resetp/i.test(line) || verbsIn(line).some(({ name }) => name === 'resetpassword');
