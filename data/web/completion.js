// Finishes a half-typed word.

import { fold } from './fold.js';

/** @import { State } from './state.js' */

const MOST_COMPLETIONS = 8;

/**
 * @param {string} line
 * @param {State} state
 * @returns {string[]} Whole lines. None if the last word is empty or already whole.
 */
export function completions(line, state) {
  const stem = line.slice(0, line.lastIndexOf(' ') + 1);
  const start = fold(line.slice(stem.length));
  if (!start) return [];

  const named = [...state.here, ...state.carried, ...state.party.members, ...state.fight.order];
  const nouns = [
    ...named.flatMap(({ name }) => name.split(/[^\p{L}\p{N}'-]+/u)),
    ...state.offer.adventures.map(({ id }) => id),
  ];
  const directions = Object.values(state.words.directions);
  const pool = stem.trim() ? [...nouns, ...directions] : [...directions, ...state.words.verbs];
  const words = [...new Set(pool)].filter((word) => fold(word).startsWith(start));
  if (words.some((word) => fold(word) === start)) return [];
  return words.slice(0, MOST_COMPLETIONS).map((word) => stem + word);
}
