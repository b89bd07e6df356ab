// The parts that the bar, the sheets and the panes build their controls from. actions.js gives
// `data-open`, `data-swap` and `data-stay` their meaning.

import { commandButton, html } from './dom.js';
import { label } from './labels.js';

/** @import { Naming } from './action-subjects.js' */
/** @import { Attributes, Child } from './dom.js' */
/** @import { Key } from './labels.js' */
/** @import { OwnVerb, State } from './state.js' */

/**
 * What the panel above the command line shows.
 * @typedef {object} Sheet
 * @property {string} title
 * @property {string} [note]
 * @property {(Element | false)[]} [tools] They stay in view while the parts scroll.
 * @property {(Element | false)[]} parts
 */

/** For a button that leaves its sheet open, as more of the same may follow. */
export const STAY = { 'data-stay': true };

/** @param {string} text */
export const capitalised = (text) => text.replace(/^./u, (letter) => letter.toUpperCase());

/**
 * A command that needs no object.
 * @param {string} command
 * @param {Key} key
 * @param {Attributes} [attributes]
 */
export const plainButton = (command, key, attributes = {}) => commandButton(command, label(key), attributes, label(key));

/**
 * Shows only the verb. Its full name, which the story echoes, has the object too.
 * @param {string} command
 * @param {string} verb
 * @param {string} object
 * @param {Attributes} [attributes]
 * @param {Child[]} children In place of the verb.
 */
export function deedButton(command, verb, object, attributes = {}, ...children) {
  const deed = `${verb}: ${object}`;
  return commandButton(command, deed, { 'aria-label': deed, ...attributes }, ...(children.length > 0 ? children : [verb]));
}

/**
 * @param {Key} verb Both the command and its label.
 * @param {Naming} subject
 * @param {Attributes} [attributes]
 */
export const verbButton = (verb, { ref, name }, attributes) => deedButton(`${verb} ${ref}`, label(verb), name, attributes);

/**
 * @param {OwnVerb} own
 * @param {Naming} subject
 */
export const ownVerbButton = ({ verb, name }, subject) => deedButton(`${verb} ${subject.ref}`, capitalised(name), subject.name);

/**
 * Opens a sheet.
 * @param {string} view The name of a sheet in actions.js, and then its argument, if it has one.
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const opener = (view, attributes, ...children) =>
  html('button', { type: 'button', 'data-open': view, 'aria-controls': 'sheet', ...attributes }, ...children);

/** @param {Naming} subject */
export const menuButton = ({ ref, name }) =>
  opener(`thing ${ref}`, { class: 'verb menu', 'aria-label': `${label('options')}: ${name}` }, '…');

/** The attributes of a command button that can be seen, but sends nothing. */
export const OFF = { 'data-command': false, 'aria-disabled': 'true' };

/** @param {State} state */
export const autoButton = ({ stance }) =>
  plainButton(stance.auto ? 'auto off' : 'auto on', 'auto', { 'aria-pressed': String(stance.auto) });

/** @param {(Element | false)[]} buttons */
export const buttonRow = (buttons) => html('div', { class: 'buttons' }, ...buttons);

/**
 * A line of a sheet: a name, a few words under it, and what can be done.
 * @param {string} name
 * @param {(string | false | undefined)[]} notes
 * @param {Child[]} controls
 */
export const entry = (name, notes, ...controls) =>
  html(
    'div',
    { class: 'entry' },
    html('p', {}, html('b', {}, name), html('small', {}, notes.filter(Boolean).join(' · '))),
    ...controls,
  );

/**
 * @param {Element[]} parts
 * @param {Key} key What to say if there are none.
 */
export const orElse = (parts, key) => (parts.length > 0 ? parts : [html('p', { class: 'empty' }, label(key))]);

/**
 * @param {string} name
 * @param {number} count
 */
export const counted = (name, count) => (count > 1 ? `${name} ×${count}` : name);
