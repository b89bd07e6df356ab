// Long parts of a form begin folded away, so that its outline can be seen.

import { button, el } from '../elements.js';
import { redraw } from '../redraw.js';
import { startsWith } from './values.js';

/** @import { Slot } from './fields.js' */
/** @import { Form } from './form.js' */
/** @import { Sheet } from './sheet.js' */

/** As JSON. */
const LONGEST_UNFOLDED = 120;
const LONGEST_GLIMPSE = 60;

/**
 * It is decided when a group is first shown, so that one never folds up as it grows.
 * @param {Form} form
 * @param {Slot} slot
 */
export function isFolded({ sheet, root }, { path, value }) {
  const key = JSON.stringify(path);
  const hasDraft = sheet.drafts.some((draft) => startsWith(draft.path, path) || startsWith(path, draft.path));
  if (!sheet.folds.has(key))
    sheet.folds.set(
      key,
      !hasDraft && path.length === root.length + 2 && JSON.stringify(value ?? '').length > LONGEST_UNFOLDED,
    );
  return sheet.folds.get(key) ?? false;
}

/**
 * @param {any} value
 * @returns {string[]}
 */
const leavesOf = (value) =>
  typeof value === 'object' ? Object.values(value ?? {}).flatMap(leavesOf) : [String(value)];

/**
 * @param {Sheet} sheet
 * @param {Slot} slot
 * @param {string} label
 * @param {boolean} folded
 */
export function foldButton(sheet, { path, value }, label, folded) {
  const toggle = () => {
    sheet.folds.set(JSON.stringify(path), !folded);
    redraw();
  };
  const glimpse = folded && el('small', {}, ` ${leavesOf(value).join(', ').slice(0, LONGEST_GLIMPSE)}`);
  return button(el('span', {}, label, glimpse), toggle, { class: 'label', 'aria-expanded': String(!folded) });
}
