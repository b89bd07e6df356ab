// What the sections of the community dialog are built from. community.js gives `data-section`,
// `data-key`, `data-silent`, `data-leave` and `data-suggest` their meaning.

import { deedButton } from './action-buttons.js';
import { html } from './dom.js';
import { label, pageLanguage } from './labels.js';

/** @import { FormPlan } from './community-form.js' */
/** @import { Attributes, Child } from './dom.js' */
/** @import { Key } from './labels.js' */
/** @import { State } from './state.js' */

/**
 * @typedef {object} Context
 * @property {State} state
 * @property {string} argument What follows the section's name in the view.
 * @property {(plan: FormPlan, about?: string) => Element} form The same element each time, with what was typed in it.
 */

/**
 * @typedef {object} Section
 * @property {Key} title
 * @property {(context: Context) => (Element | false)[]} parts A form must keep its place among them, or it loses the focus.
 * @property {(state: State) => boolean} [listed] Whether it has a tab now. By default it has.
 * @property {(state: State) => number} [count] How many things in it wait for the player.
 * @property {string} [under] The tab that stands for it, if it never has its own.
 * @property {boolean} [needsAccount]
 */

/**
 * The server looks an alias up by the first word as it is typed, and a verb by that word less its punctuation.
 * @param {string} command One that begins with a built-in verb.
 */
export const unaliased = (command) => `\\${command}`;

/**
 * @param {string} command
 * @param {Key} key
 * @param {string} [object] Follows the label in the button's full name.
 * @param {Attributes} [attributes]
 */
export function deed(command, key, object = '', attributes = {}) {
  const naming = object ? {} : { 'aria-label': false, 'data-echo': label(key) };
  return deedButton(unaliased(command), label(key), object, { 'data-key': command, ...naming, ...attributes });
}

/**
 * Opens the dialog, or turns to another part of it.
 * @param {string} view The name of a section, and then its argument, if it has one.
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const link = (view, attributes, ...children) =>
  html('button', { type: 'button', 'data-section': view, 'data-key': `view ${view}`, ...attributes }, ...children);

/**
 * @param {string} view
 * @param {Key} key
 * @param {string} name Of the player whom it is about.
 */
export const linkAbout = (view, key, name) => link(`${view} ${name}`, { 'aria-label': `${label(key)}: ${name}` }, label(key));

/**
 * A name that opens that player's menu.
 * @param {string} name
 * @param {Attributes} [attributes]
 */
export const playerLink = (name, attributes = {}) =>
  link(`player ${name}`, { class: 'player', 'aria-haspopup': 'dialog', ...attributes }, name);

/** @param {number} count */
export const badge = (count) => count > 0 && html('span', { class: 'badge' }, String(count));

/** @param {string} text */
export const remark = (text) => html('p', { class: 'empty' }, text);

/** @param {Key} key */
export const subheading = (key) => html('h4', {}, label(key));

/**
 * @param {Element[]} rows
 * @param {Key} [whenEmpty]
 */
export function list(rows, whenEmpty) {
  if (rows.length === 0) return whenEmpty !== undefined && remark(label(whenEmpty));
  return html('ul', {}, ...rows.map((row) => html('li', {}, row)));
}

/** @param {number} time In Unix seconds. */
export const dated = (time) => new Date(time * 1000).toLocaleString(pageLanguage(), { dateStyle: 'medium', timeStyle: 'short' });

/**
 * @param {string} one
 * @param {string} other
 */
export const sameName = (one, other) => one.toLowerCase() === other.toLowerCase();
