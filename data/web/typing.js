// Sends typing to the command line, wherever the last click or tap landed.

import { byId, focusCommandLine } from './dom.js';

/** @import { CommandLine } from './command-line.js' */

const FIELD = 'input:not([readonly]), textarea';
/** The command line is out of reach while this is open. */
const MODAL = '#community[open]';

/** @param {KeyboardEvent} event Whether it would change the text of a field. Pasting does. */
function writes(event) {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (!event.getModifierState('AltGraph') && (ctrlKey || metaKey || altKey)) return !altKey && key === 'v';
  return [...key].length === 1 || ['Backspace', 'Dead', 'Process'].includes(key);
}

/** @param {CommandLine} commandLine */
export function setUpTyping(commandLine) {
  /** Whether the player is moving the focus by keyboard, and so means a space for the control that has it. */
  let tabbing = false;
  addEventListener('pointerdown', () => (tabbing = false), true);

  addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (key === 'Tab' || key.startsWith('Arrow')) tabbing = true;
    if (event.defaultPrevented || !(target instanceof Element) || target.matches(FIELD) || !writes(event)) return;
    if (document.querySelector(MODAL) || (key === ' ' && tabbing && target !== document.body)) return;
    target.closest('dialog')?.close();
    // The browser gives the key to whatever has the focus once this returns.
    commandLine.focus();
  });

  // A field's own button leaves the focus in the field, and a phone's keyboard as it is.
  addEventListener('mousedown', (event) => {
    if (event.target instanceof Element && event.target.closest('.field button')) event.preventDefault();
  });

  addEventListener('click', ({ target, detail }) => {
    const focused = document.activeElement;
    if (detail === 0 || !(target instanceof Element) || target.closest(`${FIELD}, select`) || document.querySelector(MODAL)) return;
    // Moving the focus would undo a selection, or take it from where the click has sent it.
    if (!getSelection()?.isCollapsed || !focused?.contains(target)) return;
    if (focused instanceof HTMLElement) focused.blur();
    focusCommandLine();
  });

  addEventListener('change', ({ target }) => {
    if (tabbing || !(target instanceof HTMLSelectElement)) return;
    // The chat is drawn first, which enables its field.
    if (target.id === 'chat-channel') queueMicrotask(() => byId('chat-input').focus());
    else focusCommandLine();
  });
}
