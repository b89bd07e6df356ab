// Where the rooms and links of one floor lie, in pixels at the usual zoom.

import { WAYS, isStairs } from '../words.js';

/** @import { Exit, Room } from '../protocol.js' */

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Link
 * @property {Room} room
 * @property {string} way
 * @property {Exit} exit
 * @property {Exit} [back] The exit that returns the opposite way.
 * @property {boolean} stub It leads off this floor, or out of the world.
 * @property {Point[]} points
 * @property {Point} middle
 */

export const CELL = { x: 148, y: 92 };
export const BOX = { x: 108, y: 52 };
const STUB = 18;
const BEND = 44;
const CURVE_STEPS = 16;

/** @param {Point} cell */
export const centreOf = ({ x, y }) => ({ x: x * CELL.x, y: y * CELL.y });

/** @param {Point} point */
export const cellAt = ({ x, y }) => ({ x: Math.round(x / CELL.x), y: Math.round(y / CELL.y) });

/**
 * @param {Room} room
 * @param {string} way
 * @param {number} [beyond] How far outside the room's box.
 */
export function portOf(room, way, beyond = 0) {
  const { x, y } = centreOf(room);
  return { x: x + WAYS[way].x * (BOX.x / 2 + beyond), y: y + WAYS[way].y * (BOX.y / 2 + beyond) };
}

/**
 * A line that leaves each room on the side of its exit.
 * @param {Room} from
 * @param {string} way
 * @param {Room} to
 * @returns {Point[]}
 */
export function lineBetween(from, way, to) {
  const { back, x, y } = WAYS[way];
  const [start, end] = [portOf(from, way), portOf(to, back)];
  if (Math.sign(to.x - from.x) === x && Math.sign(to.y - from.y) === y) return [start, end];
  const controls = [start, portOf(from, way, BEND), portOf(to, back, BEND), end];
  return Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
    const t = step / CURVE_STEPS;
    const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
    /** @param {'x' | 'y'} axis */
    const along = (axis) => controls.reduce((sum, point, index) => sum + point[axis] * weights[index], 0);
    return { x: along('x'), y: along('y') };
  });
}

/**
 * @param {Point} point
 * @param {Point} start
 * @param {Point} end
 */
function distanceToSegment(point, start, end) {
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const t = Math.min(Math.max(((point.x - start.x) * dx + (point.y - start.y) * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return Math.hypot(point.x - start.x - t * dx, point.y - start.y - t * dy);
}

export class Chart {
  /** @type {Link[]} One for both sides of a link. */
  links = [];
  #cells;

  /**
   * @param {Map<string, Room>} all
   * @param {number} floor
   */
  constructor(all, floor) {
    this.all = all;
    this.floor = floor;
    this.rooms = [...all.values()].filter((room) => room.floor === floor);
    this.#cells = new Map(this.rooms.map((room) => [`${room.x} ${room.y}`, room]));
    for (const room of this.rooms) {
      for (const way of Object.keys(room.exits).filter((one) => !isStairs(one))) this.#addLink(room, way);
    }
  }

  /** @param {Point} cell */
  roomIn({ x, y }) {
    return this.#cells.get(`${x} ${y}`);
  }

  /** @param {Point} point */
  roomAt(point) {
    const cell = cellAt(point);
    const { x, y } = centreOf(cell);
    return Math.abs(point.x - x) <= BOX.x / 2 && Math.abs(point.y - y) <= BOX.y / 2 ? this.roomIn(cell) : undefined;
  }

  /**
   * @param {Point} point
   * @param {number} reach
   */
  linkAt(point, reach) {
    return this.links.find(({ points }) =>
      points.some((end, index) => index > 0 && distanceToSegment(point, points[index - 1], end) <= reach),
    );
  }

  /**
   * @param {Room} room
   * @param {string} way
   */
  #addLink(room, way) {
    const exit = room.exits[way];
    const to = this.all.get(exit.to ?? '');
    const stub = to?.floor !== this.floor;
    const returning = to?.exits[WAYS[way].back];
    const back = returning?.to === room.id ? returning : undefined;
    if (back && !stub && to && to.id < room.id) return;
    const points = to && !stub ? lineBetween(room, way, to) : [portOf(room, way), portOf(room, way, STUB)];
    const [one, other] = [points[Math.floor((points.length - 1) / 2)], points[Math.floor(points.length / 2)]];
    this.links.push({
      room,
      way,
      exit,
      back,
      stub,
      points,
      middle: { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 },
    });
  }
}
