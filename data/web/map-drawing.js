// Draws one sheet of the atlas as SVG.

import { DIRECTIONS, directionName, waysOut } from './directions.js';
import { svg } from './dom.js';

/** @import { Path, Place } from './atlas.js' */
/** @import { Room, State } from './state.js' */

/** @typedef {{x: number, y: number, width: number, height: number}} Grid The step, and a room's size. */

/** @type {Grid} */
const ROOMS = { x: 86, y: 56, width: 70, height: 34 };
/** @type {Grid} */
const TILES = { x: 20, y: 20, width: 18, height: 18 };
const MOST_SHRINKING = 1.2;
const LETTERS_IN_LINE = 12;

/**
 * @param {string} name
 * @returns {string[]} At most two short lines.
 */
function nameLines(name) {
  const [first, ...words] = name.split(' ');
  let top = first;
  while (words.length > 0 && `${top} ${words[0]}`.length <= LETTERS_IN_LINE) top += ` ${words.shift()}`;
  return [top, words.join(' ')]
    .filter(Boolean)
    .map((line) => (line.length > LETTERS_IN_LINE + 1 ? `${line.slice(0, LETTERS_IN_LINE).trimEnd()}…` : line));
}

/**
 * @param {Path} path
 * @param {Grid} grid
 */
function drawPath({ from, way, to, door }, grid) {
  const step = DIRECTIONS[way];
  /** @type {(steps: number) => [number, number]} */
  const along = (steps) => [(from.x + step.x * steps) * grid.x, (from.y + step.y * steps) * grid.y];
  let line;
  if (!to || to === from) {
    line = svg('path', { class: 'path loose', d: `M${along(0)}L${along(0.6)}` });
  } else if (to.x === from.x + step.x && to.y === from.y + step.y) {
    line = svg('path', { class: to.room ? 'path' : 'path untrodden', d: `M${along(0)}L${along(1)}` });
  } else {
    line = svg('path', { class: 'path loose', d: `M${along(0)}Q${along(1)} ${to.x * grid.x},${to.y * grid.y}` });
  }
  if (!door) return [line];
  const [x, y] = along(0.5);
  const slope = Math.atan2(step.y * grid.y, step.x * grid.x) * (180 / Math.PI);
  return [line, svg('path', { class: `door ${door}`, d: 'M0-6V6', transform: `translate(${x} ${y}) rotate(${slope})` })];
}

/**
 * @param {Room} room
 * @param {Grid} grid
 */
function drawRoom(room, grid) {
  const { width, height } = grid;
  const lines = grid === ROOMS ? nameLines(room.name) : [];
  const stairs = waysOut(room).filter((way) => way === 'u' || way === 'd');
  return [
    svg('title', {}, room.name),
    svg('rect', { x: -width / 2, y: -height / 2, width, height, rx: 3 }),
    ...lines.map((line, index) => svg('text', { y: 3.5 + (index - (lines.length - 1) / 2) * 12 }, line)),
    ...stairs.map((way) => {
      const sign = way === 'u' ? -1 : 1;
      const corner = grid === ROOMS ? `${width / 2 - 2} ${(sign * height) / 2}` : '0 0';
      return svg('path', { class: 'stairs', d: 'M-6-4H6L0 6Z', transform: `translate(${corner}) scale(1 ${sign})` });
    }),
  ];
}

/**
 * @param {Place} place
 * @param {Grid} grid
 * @param {State} state
 */
function drawPlace({ num, x, y, room }, grid, state) {
  const here = state.room;
  const way = here ? waysOut(here).find((exit) => here.exits[exit] === num) : undefined;
  const attributes = {
    class: room ? `place ${room.environment}` : 'place unknown',
    transform: `translate(${x * grid.x} ${y * grid.y})`,
    'data-here': num === here?.num,
    'data-voted': way !== undefined && Object.values(state.vote.votes).includes(way),
    'data-command': way && DIRECTIONS[way].command,
    'data-echo': way && directionName(state, way),
  };
  if (room) return svg('g', attributes, ...drawRoom(room, grid));
  if (grid === TILES) return svg('g', attributes, svg('circle', { r: 4 }));
  return svg('g', attributes, svg('circle', { r: 11 }), svg('text', { y: 4 }, '?'));
}

/**
 * Centres what is known, but never lets the player's neighbours slip off the edge.
 * @param {number[]} squares Along one axis.
 * @param {number} step
 * @param {number} view
 */
function viewStart(squares, step, view) {
  const middle = ((Math.min(...squares) + Math.max(...squares)) / 2) * step;
  const slack = Math.max(view / 2 - Math.max(step * 1.25, 70), 0);
  return Math.min(Math.max(middle, -slack), slack) - view / 2;
}

/**
 * @param {number[]} squares Along one axis.
 * @param {number} step
 */
const extent = (squares, step) => (Math.max(...squares) - Math.min(...squares) + 1) * step;

/**
 * Shrinks a little to show more, but not so far that the names cannot be read.
 * @param {{places: Place[], paths: Path[]}} sheet
 * @param {State} state
 * @param {{width: number, height: number}} pane In pixels.
 */
export function drawSheet({ places, paths }, state, pane) {
  const lit = places.find(({ room }) => room && room.environment !== 'dark');
  const grid = lit?.room?.environment === 'tile' ? TILES : ROOMS;
  const columns = places.map(({ x }) => x);
  const rows = places.map(({ y }) => y);
  const needed = Math.max(extent(columns, grid.x) / pane.width, extent(rows, grid.y) / pane.height, 1);
  const scale = Math.min(needed, MOST_SHRINKING);
  const [width, height] = [pane.width * scale, pane.height * scale];
  const viewBox = [viewStart(columns, grid.x, width), viewStart(rows, grid.y, height), width, height].join(' ');
  return svg(
    'svg',
    { viewBox, 'aria-hidden': 'true' },
    ...paths.flatMap((path) => drawPath(path, grid)),
    ...places.map((place) => drawPlace(place, grid, state)),
  );
}
