// Answers a riddle without a keyboard. The words on offer are all those that the story has shown,
// so the list tells nothing of what the world is listening for.

import { buttonRow, deedButton } from './action-buttons.js';
import { byId, html } from './dom.js';
import { label, pageLanguage } from './labels.js';

/** @import { Sheet } from './action-buttons.js' */
/** @import { State } from './state.js' */

const WORD = /\p{L}[\p{L}\p{M}]*(?:['’-]\p{L}+)*/gu;
const MOST_WORDS_IN_PHRASE = 6;

/** @param {string} word */
const initialOf = (word) => [...word.normalize('NFD')][0];

/** In lower case, each once, in the order of the alphabet. */
function wordsRead() {
  const text = [...byId('story').children].map((line) => line.textContent).join(' ');
  return [...new Set(text.toLowerCase().match(WORD))].sort(new Intl.Collator(pageLanguage()).compare);
}

/**
 * @param {string} view
 * @param {string} text
 */
const key = (view, text) => html('button', { type: 'button', 'data-open': view }, text);

/**
 * Asks for the next word's first letter, and offers to use the phrase so far.
 * @param {State} _state
 * @param {string} phrase
 * @returns {Sheet}
 */
export function phraseSheet(_state, phrase) {
  const initials = phrase.split(' ').length < MOST_WORDS_IN_PHRASE ? [...new Set(wordsRead().map(initialOf))] : [];
  const letters = buttonRow(initials.map((letter) => key(`words ${letter} ${phrase}`.trim(), letter)));
  letters.classList.add('letters');
  if (!phrase) return { title: label('pickWord'), note: label('firstLetter'), parts: [letters] };
  const uses = [
    deedButton(`say ${phrase}`, label('say'), phrase, { class: 'primary' }),
    deedButton(`examine ${phrase}`, label('examine'), phrase),
  ];
  return { title: phrase, note: label('addWord'), parts: [buttonRow(uses), letters] };
}

/**
 * @param {State} _state
 * @param {string} argument A letter, and then the phrase so far.
 * @returns {Sheet}
 */
export function wordsSheet(_state, argument) {
  const [letter, ...before] = argument.split(' ');
  const words = wordsRead().filter((word) => initialOf(word) === letter);
  return {
    title: `${[...before, letter].join(' ')}…`,
    parts: [buttonRow(words.map((word) => key(['phrase', ...before, word].join(' '), word)))],
  };
}
