// The rooms seen so far, and where they fall on a grid.

import { DIRECTIONS, waysOut } from './directions.js';

/** @import { Direction, Room } from './state.js' */

/**
 * @typedef {{num: number, x: number, y: number, room: Room | undefined}} Place With no room until visited.
 * @typedef {object} Path
 * @property {Place} from
 * @property {Direction} way
 * @property {Place | undefined} to Undefined if that room is not on the sheet.
 * @property {'closed' | 'locked' | undefined} door
 */

export const MOST_ROOMS = 1500;
const REACH = 12;

/** @param {Room} room */
const levelWays = (room) => waysOut(room).filter((way) => way !== 'u' && way !== 'd');

/** Room numbers differ from world to world, so one atlas holds them all. */
export class Atlas {
  /** @type {Map<number, Room>} Least recently seen first. */
  #rooms = new Map();

  /** @param {Room[]} rooms As `rooms` once gave them. */
  constructor(rooms = []) {
    for (const room of rooms) this.visit(room);
  }

  get rooms() {
    return [...this.#rooms.values()];
  }

  /** @param {Room} room */
  visit(room) {
    this.#rooms.delete(room.num);
    this.#rooms.set(room.num, room);
    if (this.#rooms.size > MOST_ROOMS) this.#rooms.delete(this.rooms[0].num);
    // A door is the same from both sides.
    for (const way of waysOut(room)) {
      const beyond = this.#rooms.get(room.exits[way] ?? 0);
      const { back } = DIRECTIONS[way];
      if (beyond && beyond !== room && beyond.exits[back] === room.num) beyond.doors[back] = room.doors[way];
    }
  }

  /** @param {string} area */
  forget(area) {
    for (const room of this.rooms) if (room.area === area) this.#rooms.delete(room.num);
  }

  /**
   * Lays out one floor, outward from a room at 0,0. Where a world does not fit a grid, the
   * nearer room gets the square, so the player's own surroundings are always right.
   * @param {number} centre
   * @returns {{places: Place[], paths: Path[]}}
   */
  sheet(centre) {
    const neighbours = this.#neighbours();
    /** @type {Map<number, Place>} */
    const places = new Map([[centre, { num: centre, x: 0, y: 0, room: this.#rooms.get(centre) }]]);
    const taken = new Set(['0,0']);
    // A Map's iterator reaches what is added on the way, which makes this breadth first.
    for (const from of places.values()) {
      for (const [way, num] of neighbours.get(from.num) ?? []) {
        const x = from.x + DIRECTIONS[way].x;
        const y = from.y + DIRECTIONS[way].y;
        if (places.has(num) || taken.has(`${x},${y}`) || Math.max(Math.abs(x), Math.abs(y)) > REACH) continue;
        taken.add(`${x},${y}`);
        places.set(num, { num, x, y, room: this.#rooms.get(num) });
      }
    }
    const paths = [...places.values()].flatMap((from) => {
      const { room } = from;
      if (!room) return [];
      return levelWays(room).map((way) => ({ from, way, to: places.get(room.exits[way] ?? 0), door: room.doors[way] }));
    });
    return { places: [...places.values()], paths };
  }

  /** The links that say where a room lies. One with no way back may be a slide or a fall, and does not. */
  #neighbours() {
    /** @type {Map<number, [Direction, number][]>} */
    const links = new Map();
    /** @type {(from: number, way: Direction, to: number) => unknown} */
    const link = (from, way, to) => links.set(from, [...(links.get(from) ?? []), [way, to]]);
    for (const room of this.#rooms.values()) {
      for (const way of levelWays(room)) {
        const num = room.exits[way];
        if (!num) continue;
        const beyond = this.#rooms.get(num);
        if (!beyond) link(num, DIRECTIONS[way].back, room.num);
        if (!beyond || levelWays(beyond).some((back) => beyond.exits[back] === room.num)) link(room.num, way, num);
      }
    }
    return links;
  }
}
