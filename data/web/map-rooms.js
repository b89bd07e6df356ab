// Draws ordinary rooms, and the links between them.

import { DIRECTIONS, directionName } from './directions.js';
import { svg } from './dom.js';
import { label } from './labels.js';
import { layOut } from './map-layout.js';
import { BOX, PITCH, centreOf, linkUp, portOf } from './map-links.js';
import { at, drawMark, marksIn, sightOf, walkTo } from './map-marks.js';
import { NAME_SIZE, nameLines, widthOf } from './map-names.js';

/** @import { Drawing, MappedRoom } from './map.js' */
/** @import { Place, Point } from './map-layout.js' */
/** @import { Link } from './map-links.js' */
/** @import { Direction, State } from './state.js' */

const LINE_HEIGHT = 12;
const NAME_WIDTH = BOX.width - 6;
const FINGER = 44;
const TAG_OUT = 10;

/**
 * A shape whose x axis points from one point to another.
 * @param {string} kind
 * @param {string} outline
 * @param {Point} from
 * @param {Point} to
 */
function pointing(kind, outline, from, to) {
  const degrees = Math.atan2(to.y - from.y, to.x - from.x) * (180 / Math.PI);
  return svg('path', { class: kind, d: outline, transform: `${at(to)} rotate(${degrees})` });
}

/** @type {(points: Point[], kind?: 'level' | 'stairs' | 'verge') => Element} A verge makes a crossing a bridge. */
export const drawLine = (points, kind = 'level') =>
  svg('polyline', { class: `map-line ${kind}`, points: points.map(({ x, y }) => `${x},${y}`).join(' ') });

/** @type {(from: Point, to: Point) => Element} */
export const drawArrow = (from, to) => pointing('map-arrow', 'M0 0L-9 5V-5Z', from, to);

/** @type {(door: string, from: Point, to: Point) => Element} */
export const drawDoor = (door, from, to) =>
  pointing(`map-door ${door}`, door === 'locked' ? 'M-2-8V8M2-8V8' : 'M0-8V8', from, to);

/** @type {(text: string, point: Point, round?: boolean) => Element} Round on an exit, and square on a room. */
export const drawTag = (text, point, round = true) =>
  svg(
    'g',
    { class: /\d/.test(text) ? 'map-tag numbered' : 'map-tag', transform: at(point) },
    svg('rect', { x: -6.5, y: -6.5, width: 13, height: 13, rx: round ? 6.5 : 0 }),
    svg('text', { y: 3.2 }, text),
  );

/** @param {Direction | undefined} way */
const isStairs = (way) => way === 'u' || way === 'd';

/**
 * What stands at the ends of a link: doors, and the signs of stairs.
 * @param {Link} link
 */
function drawFittings({ from, way, to, back, joined }) {
  const ends = [{ place: from, exit: way }, ...(to && back ? [{ place: to, exit: back }] : [])];
  const doors = ends.map(({ place, exit }) => place.room.doors[exit]);
  // A door is seen from both sides, but drawn once.
  const side = doors.includes('locked') ? doors.indexOf('locked') : doors.findIndex(Boolean);
  return ends.flatMap(({ place, exit }, index) => {
    const door = index === side && doors[index];
    const out = joined ? 10 : 0.5;
    return [
      ...(door ? [drawDoor(door, portOf(place, exit), portOf(place, exit, out))] : []),
      ...(isStairs(exit) ? [drawMark(exit === 'u' ? 'up' : 'down', portOf(place, exit, joined ? 3 : -2), 0.85)] : []),
    ];
  });
}

/**
 * @param {Link} link
 * @param {Map<number, string>} tags By the number of the room that bears each.
 */
function drawLink(link, tags) {
  const { from, way, back, points, joined } = link;
  const num = from.room.exits[way] ?? 0;
  const [last, end] = points.slice(-2);
  return svg(
    'g',
    { class: 'map-link', 'data-from': from.room.num, 'data-way': way },
    joined && drawLine(points.slice(1, -1), 'verge'),
    drawLine(points, isStairs(way) || isStairs(back) ? 'stairs' : 'level'),
    joined && !back && drawArrow(last, end),
    ...drawFittings(link),
    !joined && drawTag(tags.get(num) ?? (num === 0 ? '?' : '…'), portOf(from, way, TAG_OUT)),
  );
}

/**
 * @param {Pick<MappedRoom, 'marks' | 'tile'>} room
 * @param {boolean} here
 * @param {{width: number, height: number}} size
 */
export const drawBox = ({ marks, tile }, here, { width, height }) =>
  svg('rect', {
    class: `map-box ${here ? 'here' : sightOf(marks)}${tile ? ' level' : ''}`,
    x: -width / 2,
    y: -height / 2,
    width,
    height,
    rx: tile ? 0 : 5,
  });

/**
 * @param {Place} place
 * @param {number} here
 * @param {(number | undefined)[]} voted
 */
function drawRoom(place, here, voted) {
  const { room } = place;
  const lines = nameLines(room.name, NAME_WIDTH);
  const baseline = (/** @type {number} */ index) => 3.5 + (index - (lines.length - 1) / 2) * LINE_HEIGHT;
  return svg(
    'g',
    {
      class: 'map-room',
      transform: at(centreOf(place)),
      'data-num': room.num,
      'data-here': room.num === here,
      'data-voted': voted.includes(room.num),
      ...(room.num === here ? {} : walkTo(room.num, label('mapGoTo', { place: room.name }))),
    },
    svg('title', {}, room.name),
    drawBox(room, room.num === here, BOX),
    ...lines.map((line, index) => {
      const fit = widthOf(line) > NAME_WIDTH ? { textLength: NAME_WIDTH, lengthAdjust: 'spacingAndGlyphs' } : {};
      return svg('text', { class: 'map-name', 'font-size': NAME_SIZE, y: baseline(index), ...fit }, line);
    }),
  );
}

/**
 * These sit on the parts of a box's edge that no exit uses.
 * @param {Place} place
 * @param {string | undefined} tag
 */
const drawBadges = (place, tag) =>
  svg(
    'g',
    { class: 'map-badges', transform: at(centreOf(place)), 'data-num': place.room.num },
    tag !== undefined && drawTag(tag, { x: -BOX.width / 4, y: -BOX.height / 2 - 1 }, false),
    ...marksIn(place.room.marks).map((mark, nth) => drawMark(mark, { x: 11 + 11 * nth, y: BOX.height / 2 + 2 }, 0.8)),
  );

/**
 * An unexplored exit has no room to tap, so a tap near it takes that one step.
 * @param {Link} link
 * @param {State} state
 */
const drawStep = ({ from, way }, state) =>
  svg('circle', {
    class: 'map-step',
    r: FINGER / 2,
    transform: at(portOf(from, way, TAG_OUT)),
    'data-command': DIRECTIONS[way].command,
    'data-echo': directionName(state, way),
  });

/**
 * @param {MappedRoom[]} rooms
 * @param {number} here
 * @param {State} state
 * @returns {Drawing}
 */
export function drawRooms(rooms, here, state) {
  const byNum = layOut(rooms);
  const places = [...byNum.values()];
  const links = linkUp(byNum);
  const hero = byNum.get(here) ?? places[0];
  const voted = Object.values(state.vote.votes).map((way) => hero.room.exits[way]);
  const tagged = new Set(links.flatMap(({ to, joined }) => (to && !joined ? [to.room.num] : [])));
  const tags = new Map([...tagged].map((num, index) => [num, String(index + 1)]));
  return {
    kind: 'rooms',
    pitch: PITCH,
    hero: centreOf(hero),
    centres: places.map(centreOf),
    parts: [
      ...links.filter(({ from, to }) => from === hero && !to).map((link) => drawStep(link, state)),
      ...places.map((place) => drawRoom(place, here, voted)),
      ...links.map((link) => drawLink(link, tags)),
      ...places.map((place) => drawBadges(place, tags.get(place.room.num))),
    ],
  };
}
