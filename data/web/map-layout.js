// Gives each room a square of its own, as true to the compass as the world allows. The result
// depends only on the rooms and their exits, so the map holds still while the hero walks about.

import { DIRECTIONS } from './directions.js';

/** @import { MappedRoom } from './map.js' */
/** @import { Direction } from './state.js' */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {room: MappedRoom}} Place
 * @typedef {{from: Place, to: Place, step: Point}} Rod A two-way link that is kept in its direction.
 * @typedef {'x' | 'y'} Axis
 */

/** @type {Axis[]} */
const AXES = ['x', 'y'];
/** @type {Partial<Record<Direction, Point>>} Another floor is drawn off to one side. */
const SLANTS = { u: { x: 1, y: -1 }, d: { x: -1, y: 1 } };
const WAYS = /** @type {Direction[]} */ (Object.keys(DIRECTIONS));

/** @param {MappedRoom} room */
export const exitsOf = (room) => WAYS.filter((way) => way in room.exits);

/** @param {Point} point */
const keyOf = ({ x, y }) => `${x},${y}`;
/** @type {(point: Point, step: Point, times?: number) => Point} */
const plus = (point, step, times = 1) => ({ x: point.x + step.x * times, y: point.y + step.y * times });

/**
 * The squares that a rod passes over.
 * @param {Rod} rod
 */
function between({ from, to, step }) {
  const length = step.x !== 0 && step.y !== 0 ? 0 : Math.abs(to.x - from.x + to.y - from.y);
  return Array.from({ length: Math.max(length - 1, 0) }, (_, index) => plus(from, step, index + 1));
}

/** Rooms that are joined by level exits with an opposite way back, and so have a shape. */
class Island {
  /** @type {Map<number, Place>} */
  places = new Map();
  /** @type {Rod[]} */
  rods = [];

  /**
   * @param {MappedRoom} first
   * @param {Map<number, MappedRoom>} rooms
   */
  constructor(first, rooms) {
    this.places.set(first.num, { room: first, x: 0, y: 0 });
    const done = new Set();
    // A Map's iterator reaches what is added on the way, which makes this breadth first.
    for (const from of this.places.values()) {
      done.add(from.room.num);
      for (const way of exitsOf(from.room)) {
        const room = rooms.get(from.room.exits[way] ?? 0);
        const step = DIRECTIONS[way];
        if (!room || done.has(room.num) || SLANTS[way] || room.exits[step.back] !== from.room.num) continue;
        const rod = { from, to: this.places.get(room.num) ?? this.#add(room, from, step), step };
        if (this.#straighten(rod)) this.rods.push(rod);
      }
    }
  }

  /**
   * Puts a room one step from another, and pushes back whatever was there.
   * @param {MappedRoom} room
   * @param {Place} from
   * @param {Point} step
   */
  #add(room, from, step) {
    const place = { room, ...plus(from, step) };
    const axis = step.x === 0 ? 'y' : 'x';
    const isThere = (/** @type {Point} */ point) => point.x === place.x && point.y === place.y;
    const across = this.rods.filter((rod) => rod.step[axis] === 0 && between(rod).some(isThere));
    const inTheWay = [...[...this.places.values()].filter(isThere), ...across.map((rod) => rod.from)];
    this.#push(inTheWay, axis, step[axis], from);
    this.places.set(room.num, place);
    return place;
  }

  /**
   * Stretches the island until a rod points the right way, as a loop with unequal sides needs.
   * @param {Rod} rod
   * @returns {boolean} If it cannot be done, nothing has moved.
   */
  #straighten({ from, to, step }) {
    const error = (/** @type {Axis} */ axis) => Math.sign(step[axis] - Math.sign(to[axis] - from[axis]));
    if (AXES.every((axis) => error(axis) === 0)) return true;
    const before = [...this.places.values()].map((place) => ({ place, x: place.x, y: place.y }));
    for (const axis of AXES) {
      while (error(axis) !== 0) {
        if (this.#push([to], axis, error(axis), from) || this.#push([from], axis, -error(axis), to)) continue;
        for (const { place, x, y } of before) Object.assign(place, { x, y });
        return false;
      }
    }
    return true;
  }

  /**
   * Moves places by one square, with all that must go too if no rod is to turn and no square be shared.
   * @param {Place[]} places
   * @param {Axis} axis
   * @param {number} sign
   * @param {Place} pinned
   * @returns {boolean} False, with nothing moved, if `pinned` would have to go.
   */
  #push(places, axis, sign, pinned) {
    if (places.length === 0) return true;
    const squares = new Map([...this.places.values()].map((place) => [keyOf(place), place]));
    const moving = new Set(places);
    for (const place of moving) {
      if (place === pinned) return false;
      const ahead = squares.get(keyOf({ ...place, [axis]: place[axis] + sign }));
      if (ahead) moving.add(ahead);
      for (const { from, to } of this.rods) {
        const other = from === place ? to : to === place && from;
        if (other && (other[axis] === place[axis] || other[axis] === place[axis] + sign)) moving.add(other);
      }
    }
    for (const place of moving) place[axis] += sign;
    return true;
  }

  /** The squares of its rooms and links, which another island should keep off. */
  get squares() {
    return [...this.places.values(), ...this.rods.flatMap(between)];
  }
}

/**
 * The squares on one side of a point, in ever wider rings, and in each ring the best first.
 * @param {Point} middle
 * @param {Point} step Which side. Of a slanting step, up or down matters more than left or right.
 * @returns {Generator<Point, never>}
 */
function* outwardFrom(middle, step) {
  const cost = (/** @type {Point} */ { x, y }) => Math.hypot(x - step.x, 2 * (y - step.y));
  const isAhead = (/** @type {Point} */ { x, y }) => (step.y === 0 ? x * step.x : y * step.y) >= 0;
  for (let radius = 1; ; radius++) {
    const side = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
    const ring = side.flatMap((x) => (Math.abs(x) === radius ? side : [-radius, radius]).map((y) => ({ x, y })));
    for (const offset of ring.filter(isAhead).sort((a, b) => cost(a) - cost(b))) yield plus(middle, offset);
  }
}

/**
 * A room that has no square yet, and where it would best go: along an exit to or from one that has.
 * @param {MappedRoom[]} rooms
 * @param {Map<number, Place>} places
 * @param {Map<number, MappedRoom>} byNum
 * @returns {{room: MappedRoom, from: Point, step: Point} | undefined}
 */
function nextLanding(rooms, places, byNum) {
  // Stairs go first, as they say more of where a room lies than a slide does.
  for (const stairs of [true, false]) {
    for (const room of rooms) {
      for (const way of exitsOf(room)) {
        const beyond = byNum.get(room.exits[way] ?? 0);
        if (!beyond || way in SLANTS !== stairs) continue;
        const [near, far] = [places.get(room.num), places.get(beyond.num)];
        const step = SLANTS[way] ?? DIRECTIONS[way];
        if (near && !far) return { room: beyond, from: near, step };
        if (far && !near) return { room, from: far, step: { x: -step.x, y: -step.y } };
      }
    }
  }
  const room = rooms.find(({ num }) => !places.has(num));
  return room && { room, from: { x: -1, y: 0 }, step: { x: 1, y: 0 } };
}

/**
 * @param {MappedRoom[]} unsorted
 * @returns {Map<number, Place>} By room number.
 */
export function layOut(unsorted) {
  const rooms = [...unsorted].sort((a, b) => a.num - b.num);
  const byNum = new Map(rooms.map((room) => [room.num, room]));
  /** @type {Map<number, Place>} */
  const places = new Map();
  const taken = new Set();
  for (let landing; (landing = nextLanding(rooms, places, byNum)); ) {
    const island = new Island(landing.room, byNum);
    const { squares } = island;
    const entrance = { x: squares[0].x, y: squares[0].y };
    for (const spot of outwardFrom(landing.from, landing.step)) {
      const shift = plus(spot, entrance, -1);
      if (squares.some((square) => taken.has(keyOf(plus(square, shift))))) continue;
      for (const square of squares) taken.add(keyOf(plus(square, shift)));
      for (const [num, place] of island.places) places.set(num, { ...place, ...plus(place, shift) });
      break;
    }
  }
  return places;
}
