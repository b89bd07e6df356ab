// What a form says beside a value that is not saved.

import { button, el, withCode } from '../elements.js';
import { isUnfinished } from './sheet.js';
import { asText, isObject, same, stepsOf, valueAt } from './values.js';

/** @import { Draft, Sheet } from './sheet.js' */
/** @import { Path } from './values.js' */

/**
 * @param {string} tone
 * @param {string} text
 * @param {string | false} quoted
 * @param {HTMLElement[]} buttons
 */
export const note = (tone, text, quoted, ...buttons) =>
  el(
    'div',
    { class: `remark ${tone}`, 'data-key': 'remark' },
    el('p', {}, ...withCode(text)),
    quoted !== false && el('pre', { tabindex: 0 }, quoted),
    buttons.length > 0 && el('div', { class: 'buttons' }, ...buttons),
  );

/**
 * @param {Sheet} sheet
 * @param {Path} path
 */
export function draftNote(sheet, path) {
  const draft = sheet.drafts.find((one) => same(one.path, path));
  if (!draft) return false;
  const discard = () => sheet.discard(draft);
  if (draft.refusal?.reason === 'changed_meanwhile') {
    const theirs = valueAt(sheet.saved, path);
    const text = theirs === undefined ? 'Someone else has removed this.' : 'Someone else has changed this to:';
    const buttons = [button('Use mine', () => sheet.insist(draft)), button('Keep theirs', discard)];
    return note('refused', text, theirs !== undefined && asText(theirs), ...buttons);
  }
  const buttons = [
    button(draft.refusal ? 'Try again' : 'Save now', () => sheet.save(path, true)),
    button('Discard', discard),
  ];
  if (draft.refusal) return note('refused', draft.refusal.message ?? '', false, ...buttons);
  if (draft.state !== 'waiting' && !isObject(draft.value)) return false;
  return note(
    'waiting',
    isUnfinished(draft) ? 'This is saved once it is filled in.' : 'Not saved yet.',
    false,
    ...buttons,
  );
}

/**
 * Drafts that have lost their place in the form, so that their text can still be copied.
 * @param {Sheet} sheet
 */
export const strayNotes = (sheet) =>
  sheet.drafts
    .filter((draft) => sheet.isStray(draft))
    .map((draft) => {
      const text = `What you typed for \`${stepsOf(draft.path).join(' ')}\` is part of something that has been removed.`;
      return note(
        'refused',
        text,
        asText(draft.value),
        button('Discard', () => sheet.discard(draft)),
      );
    });
