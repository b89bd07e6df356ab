// A tile level's rows as a grid: its brushes, its changes and its picture.

import { elementsOf, valueAt } from '../form/values.js';
import { palette } from '../map/palette.js';

/** @typedef {{x: number, y: number}} Cell */
/** @typedef {{sign: string, name: string, terrain: string}} Brush */

export const LONGEST_SIDE = 200;

/** @type {Record<string, string>} */
const BUILT_IN = { '#': 'wall', '.': 'floor', '~': 'water', '+': 'door', ' ': 'rock' };

/** @type {Record<string, string>} */
const GROUNDS = {
  wall: '#56665d',
  floor: '#1d2825',
  water: '#21494f',
  door: '#6b5a35',
  chasm: '#030505',
  rock: '#0d1312',
};

/**
 * @param {any} legend
 * @returns {Brush[]}
 */
export const brushesOf = (legend) =>
  [...new Set([...Object.keys(BUILT_IN), ...Object.keys(legend ?? {})])].map((sign) => {
    const { terrain, door, name, id, npcs, items } = valueAt(legend, [sign]) ?? {};
    const ground = String(terrain ?? (door ? 'door' : (BUILT_IN[sign] ?? 'floor'))).toLowerCase();
    const names = [name, door?.name, id, ...elementsOf(npcs), ...elementsOf(items)];
    return { sign, name: names.find((one) => typeof one === 'string') ?? ground, terrain: ground };
  });

/** @param {string[]} rows */
export const sizeOf = (rows) => ({ x: Math.max(1, ...rows.map(({ length }) => length)), y: rows.length });

/**
 * @param {string[]} rows
 * @param {Cell} from
 * @param {Cell} to
 * @param {string} sign
 * @returns {string[]} With a line of that sign between the two cells.
 */
export function withStroke(rows, from, to, sign) {
  const painted = [...rows];
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  for (let step = 0; step <= steps; step += 1) {
    const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps].map(
      Math.round,
    );
    painted[y] = painted[y].padEnd(x).slice(0, x) + sign + painted[y].slice(x + 1);
  }
  return painted;
}

/**
 * @param {string[]} rows
 * @param {Cell} size
 * @returns {string[]} Cut off, or filled out with wall.
 */
export const resized = (rows, size) =>
  Array.from({ length: size.y }, (_, y) => (rows[y] ?? '').padEnd(size.x, '#').slice(0, size.x));

/**
 * @param {CanvasRenderingContext2D} pen Set so that a tile is one unit across.
 * @param {string[]} rows
 * @param {Brush[]} brushes
 */
export function drawTiles(pen, rows, brushes) {
  const terrains = new Map(brushes.map(({ sign, terrain }) => [sign, terrain]));
  const size = sizeOf(rows);
  pen.font = `0.7px ${palette('fixed')}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (let y = 0; y < size.y; y += 1) {
    for (let x = 0; x < size.x; x += 1) {
      const sign = rows[y][x] ?? ' ';
      pen.fillStyle = GROUNDS[terrains.get(sign) ?? ''] ?? GROUNDS.floor;
      pen.fillRect(x + 0.02, y + 0.02, 0.96, 0.96);
      if ('#. '.includes(sign)) continue;
      pen.fillStyle = palette(terrains.has(sign) ? (sign === '~' ? 'water' : 'tallow') : 'rust');
      pen.fillText(sign, x + 0.5, y + 0.54);
    }
  }
}
