// The line at the foot of the page, which says how the latest edit went.

import { byId, html } from '../dom.js';
import { withCode } from './elements.js';

/**
 * @param {string} text
 * @param {'done' | 'refused' | 'news'} [tone]
 */
export function report(text, tone = 'news') {
  // A new element, so that a screen reader also reads a repeat.
  byId('status').replaceChildren(html('p', { class: tone }, ...withCode(text)));
}
