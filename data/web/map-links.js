// Turns exits into lines between the rooms' boxes. A line touches only the two rooms that it joins,
// and meets another line only to cross it. An exit that cannot have such a line is left as a stub.

import { DIRECTIONS } from './directions.js';
import { exitsOf } from './map-layout.js';

/** @import { Place, Point } from './map-layout.js' */
/** @import { Direction } from './state.js' */

/**
 * @typedef {object} Link
 * @property {Place} from
 * @property {Direction} way
 * @property {Place | undefined} to Undefined if that room is not on the map.
 * @property {Direction | undefined} back The exit of `to` at which the line ends, unless it is one-way.
 * @property {Point[]} points In pixels.
 * @property {boolean} joined Whether the line goes all the way, or is only a stub.
 */

export const BOX = { width: 80, height: 44 };
const GAP = 32;
export const PITCH = { x: BOX.width + GAP, y: BOX.height + GAP };
/** A line leaves its room straight, as far as the middle of the gap. */
const LEAD = GAP / 2;
/** Stairs turn sooner, which gives them a lane of their own. */
const STAIRS_LEAD = 10;
/** So long that no line can pass through the tag at its end. */
const STUB = 12;
/** How near a line may come to another, and to a room with the badges on its edge. */
const CLEARANCE = 5;
const MARGIN = 9;

/** @type {Partial<Record<Direction, Point>>} Stairs leave a box beside its north and south exits. */
const STAIRS = { u: { x: 0.5, y: -1 }, d: { x: -0.5, y: 1 } };
const LEVEL_WAYS = /** @type {Direction[]} */ (Object.keys(DIRECTIONS)).filter((way) => !STAIRS[way]);

/** @param {Point} square */
export const centreOf = ({ x, y }) => ({ x: x * PITCH.x, y: y * PITCH.y });

/**
 * Where an exit leaves a room's box, or a point further out.
 * @param {Place} place
 * @param {Direction} way
 */
export function portOf(place, way, out = 0) {
  const { x, y } = centreOf(place);
  const side = STAIRS[way] ?? DIRECTIONS[way];
  return { x: x + (side.x * BOX.width) / 2 + DIRECTIONS[way].x * out, y: y + side.y * (BOX.height / 2 + out) };
}

/** @typedef {[Point, Point]} Segment */

/** @type {(points: Point[]) => Segment[]} */
const segmentsOf = (points) => points.slice(1).map((point, index) => [points[index], point]);

/**
 * The same line from corner to corner, without the points at which it goes straight on.
 * @param {Point[]} points
 */
function stretchesOf(points) {
  const corners = points.slice(0, 1);
  for (const [b, c] of segmentsOf(points).slice(1)) {
    const a = corners[corners.length - 1];
    if ((b.x - a.x) * (c.y - b.y) !== (b.y - a.y) * (c.x - b.x)) corners.push(b);
  }
  return segmentsOf([...corners, points[points.length - 1]]);
}

/** @type {(point: Point, segment: Segment) => boolean} */
function isNear(point, [a, b]) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = Math.min(Math.max(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return (a.x + share * dx - point.x) ** 2 + (a.y + share * dy - point.y) ** 2 < CLEARANCE ** 2;
}

/** Two lines that touch or run together have a corner of one on the other; two that cross do not. */
const tangle = (/** @type {Segment} */ one, /** @type {Segment} */ other) =>
  isNear(one[0], other) || isNear(one[1], other) || isNear(other[0], one) || isNear(other[1], one);

/** @param {Point[]} points */
function boundsOf(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [right, bottom] = [Math.max(...xs) + CLEARANCE, Math.max(...ys) + CLEARANCE];
  return { left: Math.min(...xs), top: Math.min(...ys), right, bottom };
}

/** @typedef {ReturnType<typeof boundsOf>} Bounds */

/** @type {(a: Bounds, b: Bounds) => boolean} */
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The lines that have been drawn so far, and the room that is left for more. */
class Sheet {
  /** @type {Map<Link, {link: Link, bounds: Bounds, segments: Segment[]}>} */
  #lines = new Map();
  #squares;

  /** @param {Place[]} places */
  constructor(places) {
    this.#squares = new Set(places.map(({ x, y }) => `${x},${y}`));
  }

  /** @param {Link} link */
  draw(link) {
    this.#lines.set(link, { link, bounds: boundsOf(link.points), segments: stretchesOf(link.points) });
  }

  /** @param {Link} link */
  erase(link) {
    this.#lines.delete(link);
  }

  /**
   * @param {Point[]} points From port to port.
   * @param {(Link | undefined)[]} replaced The stubs that this line would take the place of.
   */
  hasRoomFor(points, replaced) {
    if (segmentsOf(points.slice(1, -1)).some((segment) => this.#grazesRoom(segment))) return false;
    const [bounds, segments] = [boundsOf(points), stretchesOf(points)];
    for (const drawn of this.#lines.values()) {
      if (!overlap(bounds, drawn.bounds) || replaced.includes(drawn.link)) continue;
      if (drawn.segments.some((one) => segments.some((other) => tangle(one, other)))) return false;
    }
    return true;
  }

  /** @param {Segment} segment */
  #grazesRoom([a, b]) {
    const samples = Math.ceil(Math.hypot(b.x - a.x, b.y - a.y) / CLEARANCE);
    for (let index = 0; index < samples; index++) {
      const [x, y] = [a.x + ((b.x - a.x) * index) / samples, a.y + ((b.y - a.y) * index) / samples];
      const square = { x: Math.round(x / PITCH.x), y: Math.round(y / PITCH.y) };
      const centre = centreOf(square);
      const apart = Math.max(Math.abs(x - centre.x) - BOX.width / 2, Math.abs(y - centre.y) - BOX.height / 2);
      if (apart < MARGIN && this.#squares.has(`${square.x},${square.y}`)) return true;
    }
    return false;
  }
}

/**
 * The lines that could join two ports, simplest first: direct, with one bend, or along the gaps.
 * @param {Place} from
 * @param {Direction} way
 * @param {Place} to
 * @param {Direction} entry
 * @returns {Point[][]}
 */
function routes(from, way, to, entry) {
  const start = portOf(from, way, STAIRS[way] ? STAIRS_LEAD : LEAD);
  const end = portOf(to, entry, STAIRS[entry] ? STAIRS_LEAD : LEAD);
  const columns = [from, to].flatMap((place) => [portOf(place, 'w', LEAD).x, portOf(place, 'e', LEAD).x]);
  const rows = [from, to].flatMap((place) => [portOf(place, 'n', LEAD).y, portOf(place, 's', LEAD).y]);
  const bends = [
    [],
    [{ x: start.x, y: end.y }],
    [{ x: end.x, y: start.y }],
    ...columns.map((x) => [{ x, y: start.y }, { x, y: end.y }]),
    ...rows.map((y) => [{ x: start.x, y }, { x: end.x, y }]),
  ];
  return bends.map((bend) => [portOf(from, way), start, ...bend, end, portOf(to, entry)]);
}

/**
 * The exits of a room that lead back along a link, the opposite one first.
 * @param {Link} link
 * @param {Place} to
 */
const waysBack = ({ from, way }, to) =>
  [...new Set([DIRECTIONS[way].back, ...exitsOf(to.room)])].filter((back) => to.room.exits[back] === from.room.num);

/**
 * The sides of a room that have no exit, and so can take a one-way line: the opposite one first.
 * @param {Link} link
 * @param {Place} to
 */
function freeSides({ from, way }, to) {
  const facing = (/** @type {Direction} */ side) =>
    DIRECTIONS[side].x * Math.sign(from.x - to.x) + DIRECTIONS[side].y * Math.sign(from.y - to.y);
  const sides = new Set([DIRECTIONS[way].back, ...[...LEVEL_WAYS].sort((a, b) => facing(b) - facing(a))]);
  return [...sides].filter((side) => !(side in to.room.exits)).slice(0, 3);
}

/**
 * @param {Map<number, Place>} places
 * @returns {Link[]} Each exit is in one of them, as its `way` or its `back`.
 */
export function linkUp(places) {
  const sheet = new Sheet([...places.values()]);
  /** @type {Map<string, Link>} */
  const links = new Map();
  for (const from of places.values()) {
    for (const way of exitsOf(from.room)) {
      const to = places.get(from.room.exits[way] ?? 0);
      const points = [portOf(from, way), portOf(from, way, STUB)];
      const link = { from, way, to, back: undefined, points, joined: false };
      links.set(`${from.room.num} ${way}`, link);
      sheet.draw(link);
    }
  }

  /** @type {(link: Link, to: Place, entry: Direction) => boolean} */
  const join = (link, to, entry) => {
    const key = `${to.room.num} ${entry}`;
    const mate = links.get(key);
    if (entry in to.room.exits && (!mate || mate.joined)) return false;
    const points = routes(link.from, link.way, to, entry).find((route) => sheet.hasRoomFor(route, [link, mate]));
    if (!points) return false;
    sheet.draw(Object.assign(link, { points, joined: true, back: mate?.way }));
    if (mate) sheet.erase(mate);
    links.delete(key);
    return true;
  };

  // Short links get their lines first. Twisted ones and stairs count as longer than they are.
  const length = (/** @type {Link} */ { from, way, to = from }) =>
    Math.hypot(to.x - from.x - DIRECTIONS[way].x, to.y - from.y - DIRECTIONS[way].y) +
    (to.room.exits[DIRECTIONS[way].back] === from.room.num ? 0 : 2) +
    (STAIRS[way] ? 2 : 0);
  const queue = [...links].sort(([, a], [, b]) => length(a) - length(b));
  // Twice, since a stub that was in the way may have become a line that can be crossed.
  for (const [key, link] of [...queue, ...queue]) {
    const { from, to } = link;
    if (link.joined || !links.has(key) || !to || to === from) continue;
    const backs = waysBack(link, to);
    (backs.length > 0 ? backs : freeSides(link, to)).some((entry) => join(link, to, entry));
  }
  return [...links.values()];
}
