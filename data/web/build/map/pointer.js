// The map by mouse or finger: a click selects or digs, and a drag from a room links.

import { inputById } from '../../dom.js';
import { askToDig, link } from '../digging.js';
import { WAYS, isStairs, wayTowards } from '../words.js';
import { cellAt, centreOf } from './chart.js';
import { palette } from './palette.js';
import { toLatLng, toPoint } from './surface.js';

/** @import { Room } from '../protocol.js' */
/** @import { Workspace } from '../workspace.js' */
/** @import { Chart, Point } from './chart.js' */
/** @import { Surface } from './surface.js' */

const LINK_REACH_PX = 10;

/**
 * @param {Workspace} workspace
 * @param {Surface} surface
 * @param {() => Chart} chart
 */
export function setUpPointer(workspace, surface, chart) {
  const { map } = surface;
  const element = map.getContainer();
  const thread = L.polyline([], { color: palette('tallow'), dashArray: '6 6', weight: 2, interactive: false });
  /** @type {Room | undefined} Where a drag began. */
  let from;
  let dragged = false;

  /** @param {MouseEvent} event */
  const pointOf = (event) => toPoint(map.mouseEventToLatLng(event));

  /**
   * How an empty cell would be dug: from the selected room if it is beside it, or else from any that is.
   * @param {Point} point
   * @param {Room} [preferred]
   */
  function diggingTo(point, preferred = workspace.room) {
    const cell = cellAt(point);
    if (chart().roomIn(cell)) return undefined;
    const options = Object.entries(WAYS).flatMap(([way, { x, y }]) => {
      const room = chart().roomIn({ x: cell.x - x, y: cell.y - y });
      const suits = room && !isStairs(way) && !room.exits[way] && (room === preferred || x * y === 0);
      return suits && workspace.mayEdit(room.zone) ? [{ room, way }] : [];
    });
    return options.find(({ room }) => room === preferred) ?? options.at(0);
  }

  /** @param {Point} point */
  function clickAt(point) {
    const room = chart().roomAt(point);
    const line = chart().linkAt(point, LINK_REACH_PX / surface.scale);
    const digging = diggingTo(point);
    if (room) workspace.select(room.tile ? { kind: 'level', id: room.tile.level } : { kind: 'room', id: room.id });
    else if (line) selectLink(line.room, line.way);
    else if (digging) askToDig(workspace, digging.room.id, digging.way);
  }

  /**
   * From the side that is in this zone, so that the map stays.
   * @param {Room} room
   * @param {string} way
   */
  function selectLink(room, way) {
    const to = workspace.rooms.get(room.exits[way].to ?? '');
    const turns = to?.exits[WAYS[way].back]?.to === room.id && (room.zone !== workspace.plan?.zone || room.tile);
    workspace.select(
      to && turns ? { kind: 'room', id: to.id, way: WAYS[way].back } : { kind: 'room', id: room.id, way },
    );
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const room = chart().roomAt(pointOf(event));
    dragged = false;
    if (event.button !== 0 || !room || !workspace.mayEdit(room.zone)) return;
    from = room;
    map.dragging.disable();
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const point = pointOf(event);
    const room = chart().roomAt(point);
    if (from) {
      dragged ||= room?.id !== from.id;
      if (dragged) thread.setLatLngs([centreOf(from), room ? centreOf(room) : point].map(toLatLng)).addTo(map);
    } else if (event.buttons === 0 && element.contains(/** @type {Node} */ (event.target))) {
      const selects = room || chart().linkAt(point, LINK_REACH_PX / surface.scale);
      element.style.cursor = selects ? 'pointer' : diggingTo(point) ? 'cell' : '';
      element.title = room
        ? `${room.name}${room.zone === workspace.plan?.zone ? '' : ` (in ${room.zone || 'no zone'})`}`
        : '';
    }
  }

  /** @param {PointerEvent} event */
  function release(event) {
    const start = from;
    from = undefined;
    thread.remove();
    map.dragging.enable();
    if (!start || !dragged || event.type === 'pointercancel') return;
    const point = pointOf(event);
    const to = chart().roomIn(cellAt(point));
    const digging = diggingTo(point, start);
    if (to && to.id !== start.id) {
      link(
        workspace,
        start.id,
        wayTowards(to.x - start.x, to.y - start.y),
        to.id,
        event.shiftKey || inputById('one-way').checked,
      );
    } else if (digging?.room === start) {
      askToDig(workspace, start.id, digging.way);
    }
  }

  element.addEventListener('pointerdown', press, true);
  addEventListener('pointermove', move);
  addEventListener('pointerup', release);
  addEventListener('pointercancel', release);
  map.on('click', (/** @type {L.LeafletMouseEvent} */ { latlng }) => dragged || clickAt(toPoint(latlng)));
}
