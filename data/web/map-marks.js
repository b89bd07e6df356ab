// The small signs that rooms, tiles and the legend share. Each has a shape of its own, so that none
// depends on colour, and is drawn about 0,0.

import { svg } from './dom.js';

/** @import { Point } from './map-layout.js' */

/** @typedef {'you' | 'foe' | 'someone' | 'thing' | 'up' | 'down'} Mark */

/** @type {Record<Mark, {outline: string, letter?: string}>} The letters are those of the text map. */
const SHAPES = {
  you: { outline: 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0', letter: '@' },
  foe: { outline: 'M0-9L9 0L0 9L-9 0Z', letter: '!' },
  someone: { outline: 'M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0', letter: '&' },
  thing: { outline: 'M0-7L2-2L7-2L3 1.5L4.5 7L0 3.5L-4.5 7L-3 1.5L-7-2L-2-2Z' },
  up: { outline: 'M0-6L6 4H-6Z' },
  down: { outline: 'M0 6L6-4H-6Z' },
};

/** @type {Record<string, Mark>} */
const BY_LETTER = { '!': 'foe', '&': 'someone', '*': 'thing' };

/**
 * @param {string | undefined} letters The `marks` of a room or tile.
 * @returns {Mark[]} The most pressing first.
 */
export const marksIn = (letters = '') => [...letters].flatMap((letter) => BY_LETTER[letter] ?? []);

/** @param {string | undefined} letters The same. */
export const sightOf = (letters) => (letters === undefined ? 'remembered' : 'in-view');

/** @param {Point} point */
export const at = ({ x, y }) => `translate(${x} ${y})`;

/**
 * @param {Mark} mark
 * @param {Point} [point]
 */
export function drawMark(mark, point = { x: 0, y: 0 }, scale = 1) {
  const { outline, letter } = SHAPES[mark];
  return svg(
    'g',
    { class: `map-mark ${mark}`, transform: `${at(point)} scale(${scale})` },
    svg('path', { d: outline }),
    letter !== undefined && svg('text', { y: 3.5 }, letter),
  );
}

/**
 * The attributes that make a tap walk to a room or tile.
 * @param {number} num
 * @param {string} echo What the story shows in place of the command.
 */
export const walkTo = (num, echo) => ({ 'data-command': `go to #${num}`, 'data-echo': echo });
