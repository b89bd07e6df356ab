// What lies over and under the rooms: the selection with its handles for digging, and the solver's paths.

import { button, el } from '../elements.js';
import { WAYS, isStairs } from '../words.js';
import { BOX, centreOf, lineBetween, portOf } from './chart.js';
import { palette } from './palette.js';
import { toLatLng } from './surface.js';

/** @import { Room, Route } from '../protocol.js' */
/** @import { Chart, Point } from './chart.js' */
/** @import { Surface } from './surface.js' */

/** Smaller rooms would be hidden by their handles. */
const LEAST_SCALE_FOR_HANDLES = 0.6;
const HANDLE_GAP = 17;

/**
 * @param {Point} point
 * @param {HTMLElement} element An element and never a string, which Leaflet would take as markup.
 * @param {string} [pane]
 */
function pin(point, element, pane = 'markerPane') {
  const icon = L.divIcon({ html: element, className: 'pin', iconSize: [0, 0] });
  return L.marker(toLatLng(point), { icon, pane, keyboard: false, interactive: false });
}

/**
 * @param {Room} room
 * @param {string} way
 */
function handlePlace(room, way) {
  if (!isStairs(way)) return portOf(room, way, HANDLE_GAP);
  const { x, y } = portOf(room, way === 'up' ? 'north' : 'south', HANDLE_GAP);
  return { x: x + 38, y };
}

/**
 * @param {Surface} surface
 * @param {Chart} chart
 * @param {Room} room
 * @param {boolean} mayDig
 * @param {(way: string) => void} go Follows an exit, or digs one.
 * @returns {L.Layer[]}
 */
export function roomMarks({ scale }, chart, room, mayDig, go) {
  const ring = el('div', { class: 'ring' });
  ring.style.width = `${BOX.x * scale + 6}px`;
  ring.style.height = `${BOX.y * scale + 6}px`;
  const ways = Object.entries(WAYS).filter(([way, { x, y }]) => {
    if (room.exits[way]) return isStairs(way);
    return mayDig && (isStairs(way) || !chart.roomIn({ x: room.x + x, y: room.y + y }));
  });
  const handles = (scale < LEAST_SCALE_FOR_HANDLES ? [] : ways).map(([way, { arrow }]) => {
    const name = `${room.exits[way] ? 'Go' : 'Dig'} ${way}`;
    // The map's own keys do the same, so these are not stops for Tab.
    const properties = {
      class: room.exits[way] ? 'handle stairs' : 'handle',
      tabindex: -1,
      'aria-label': name,
      title: name,
    };
    const handle = button(isStairs(way) ? arrow : '+', () => go(way), properties);
    L.DomEvent.disableClickPropagation(handle);
    return pin(handlePlace(room, way), handle);
  });
  return [pin(centreOf(room), ring, 'beneath'), ...handles];
}

/**
 * @param {Surface} surface
 * @param {Chart} chart
 * @param {Room} room
 * @param {string} way
 * @returns {L.Layer[]}
 */
export function linkMarks({ beneath, scale }, chart, room, way) {
  const to = chart.all.get(room.exits[way]?.to ?? '');
  const points =
    to?.floor === chart.floor && !isStairs(way) ? lineBetween(room, way, to) : [centreOf(room), handlePlace(room, way)];
  return [
    L.polyline(points.map(toLatLng), {
      renderer: beneath,
      color: palette('bright'),
      opacity: 0.45,
      weight: 26 * scale,
      interactive: false,
    }),
  ];
}

/** @param {Room} room Where the builder's hero is. */
export const heroMark = (room) =>
  pin({ x: centreOf(room).x + 8, y: portOf(room, 'north').y }, el('div', { class: 'pennant hero' }, 'you'));

/**
 * @param {Surface} surface
 * @param {Chart} chart
 * @param {Route} route It is a dead end if it has a reason.
 * @returns {L.Layer[]}
 */
export function routeMarks({ beneath, scale }, chart, { path, reason }) {
  const isDeadEnd = reason !== undefined;
  const rooms = path
    .map(({ room }) => chart.all.get(room))
    .map((room) => (room?.floor === chart.floor ? room : undefined));
  const lines = rooms.flatMap((to, index) => {
    const from = rooms[index - 1];
    if (!from || !to || from === to) return [];
    const way = Object.keys(from.exits).find((one) => from.exits[one].to === to.id && !isStairs(one));
    return [[centreOf(from), ...(way ? lineBetween(from, way, to) : []), centreOf(to)].map(toLatLng)];
  });
  const color = palette(isDeadEnd ? 'rust' : 'reed');
  const line = L.polyline(lines, {
    renderer: beneath,
    color,
    opacity: 0.5,
    weight: Math.max(12 * scale, 4),
    interactive: false,
  });
  const last = rooms.at(-1);
  const flag = el('div', { class: isDeadEnd ? 'pennant dead' : 'pennant win' }, isDeadEnd ? 'stuck' : 'win');
  return last ? [line, pin({ x: centreOf(last).x + 14, y: portOf(last, 'south').y }, flag)] : [line];
}
