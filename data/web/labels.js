// The page's own words, which the server takes from "page" in each folder of data/lang. The
// game's come over the connection, already translated.

import { load, save } from './storage.js';

/**
 * @typedef {keyof typeof import('../lang/en/page.json').page
 *   | keyof typeof import('../lang/en/actions.json').page
 *   | keyof typeof import('../lang/en/map.json').page} Key
 */

/** @typedef {Record<string, {usage: string, spellings: string[]}>} Verbs By English name. */

/** @type {Record<string, Record<Key, string> & {verbs: Verbs}>} */
export const LABELS = await (await fetch('/labels.json')).json();

let current = 'en';

export const pageLanguage = () => current;

/** @returns {string | undefined} The last one picked, or else the browser's, if the page has it. */
export function preferredLanguage() {
  const wishes = [load('localStorage', 'language'), ...navigator.languages.map((tag) => tag.split('-')[0])];
  return wishes.find((code) => Object.hasOwn(LABELS, code));
}

/** @param {string} language */
export const preferLanguage = (language) => save('localStorage', 'language', language);

/**
 * @param {Key} key
 * @param {Record<string, string | number>} [values] For each {placeholder}.
 */
export const label = (key, values = {}) => LABELS[current][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/**
 * Fills in each `data-text` and `data-label` of index.html.
 * @param {string} language One that the page lacks gives English.
 */
export function translatePage(language) {
  current = Object.hasOwn(LABELS, language) ? language : 'en';
  document.documentElement.lang = current;
  for (const element of document.querySelectorAll('[data-text]')) {
    element.textContent = label(/** @type {Key} */ (element.getAttribute('data-text')));
  }
  for (const element of document.querySelectorAll('[data-label]')) {
    element.setAttribute('aria-label', label(/** @type {Key} */ (element.getAttribute('data-label'))));
  }
}
