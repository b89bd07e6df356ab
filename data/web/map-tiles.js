// Draws a tile level.

import { DIRECTIONS, directionName } from './directions.js';
import { svg } from './dom.js';
import { label } from './labels.js';
import { at, drawMark, marksIn, sightOf, walkTo } from './map-marks.js';
import { drawArrow } from './map-rooms.js';

/** @import { Drawing, MappedTile } from './map.js' */
/** @import { Direction, State } from './state.js' */

const TILE = 24;
const HALF = TILE / 2;

/** @type {Record<string, {kind: string, pattern?: string}>} By the `ground` of a tile. */
const GROUNDS = {
  '#': { kind: 'wall', pattern: 'M-12-6H12M-12 6H12M0-6V6M-8-12V-6M8-12V-6M-8 6V12M8 6V12' },
  '.': { kind: 'floor' },
  '~': { kind: 'water', pattern: 'M-8-3q2-3 4 0t4 0t4 0t4 0M-8 4q2-3 4 0t4 0t4 0t4 0' },
  ':': { kind: 'chasm', pattern: 'M-9 9L9-9M-9 0L0-9M0 9L9 0' },
  '+': { kind: 'shut', pattern: 'M-7 10V-3a7 7 0 0 1 14 0V10ZM3 2v2' },
  '/': { kind: 'open', pattern: 'M-8 10V-2a8 8 0 0 1 16 0V10' },
};

/**
 * Stairs, or an arrow for another exit that leaves the grid.
 * @param {Direction} way
 * @param {boolean} aside Whether something else needs the middle of the tile.
 */
function drawLink(way, aside) {
  const { x, y } = DIRECTIONS[way];
  if (way !== 'u' && way !== 'd') return drawArrow({ x: 0, y: 0 }, { x: x * HALF, y: y * HALF });
  const corner = { x: 7, y: way === 'u' ? -7 : 7 };
  return drawMark(way === 'u' ? 'up' : 'down', aside ? corner : undefined, aside ? 0.75 : 1.3);
}

/**
 * @param {Omit<MappedTile, 'x' | 'y'>} tile
 * @param {boolean} [here]
 * @param {import('./dom.js').Attributes} [attributes]
 */
export function drawTile({ ground, marks, letter, name, links = [] }, here = false, attributes = {}) {
  const { kind, pattern } = GROUNDS[ground] ?? GROUNDS['.'];
  const [first, ...others] = here ? /** @type {const} */ (['you', ...marksIn(marks)]) : marksIn(marks);
  return svg(
    'g',
    { class: `map-tile ${kind} ${sightOf(marks)}`, ...attributes },
    name !== undefined && svg('title', {}, name),
    svg('rect', { x: -HALF, y: -HALF, width: TILE, height: TILE }),
    pattern !== undefined && svg('path', { class: 'map-pattern', d: pattern }),
    letter !== undefined && !first && svg('text', { class: 'map-letter', y: 5 }, letter),
    first !== undefined && drawMark(first),
    ...others.map((mark, index) => drawMark(mark, { x: -7, y: 7 - 7 * index }, 0.55)),
    ...links.map((way) => drawLink(way, first !== undefined || links.length > 1)),
  );
}

/**
 * "2 north, 1 east", for a tile that has no name of its own.
 * @param {MappedTile} tile
 * @param {State} state
 */
function bearingOf({ x, y }, state) {
  /** @type {(steps: number, way: Direction) => string[]} */
  const leg = (steps, way) => (steps > 0 ? [`${steps} ${directionName(state, way)}`] : []);
  return [...leg(-y, 'n'), ...leg(y, 's'), ...leg(x, 'e'), ...leg(-x, 'w')].join(', ');
}

/**
 * @param {MappedTile[]} tiles
 * @param {number} here
 * @param {State} state
 * @returns {Drawing}
 */
export function drawTiles(tiles, here, state) {
  const voted = Object.values(state.vote.votes).map((way) => state.room?.exits[way]);
  const centres = tiles.map(({ x, y }) => ({ x: x * TILE, y: y * TILE }));
  const parts = tiles.map((tile, index) => {
    const { num, name } = tile;
    const echo = name ? label('mapGoTo', { place: name }) : label('mapGo', { bearing: bearingOf(tile, state) });
    return drawTile(tile, num === here, {
      transform: at(centres[index]),
      'data-at': `${tile.x},${tile.y}`,
      'data-here': num === here,
      'data-voted': num !== undefined && voted.includes(num),
      ...(num === undefined || num === here ? {} : walkTo(num, echo)),
    });
  });
  return { kind: 'tiles', pitch: { x: TILE, y: TILE }, hero: { x: 0, y: 0 }, centres, parts };
}
