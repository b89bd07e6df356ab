// The map by keyboard.

import { announce } from '../../log.js';
import { askToDig, askToLink } from '../digging.js';
import { askToDelete } from '../jobs.js';
import { focusSoon } from '../redraw.js';
import { WAYS, counted, doorWords } from '../words.js';

/** @import { Room } from '../protocol.js' */
/** @import { Workspace } from '../workspace.js' */

const PAN_PX = 120;

/** @type {Record<string, string>} By the key's place. The digits lie as on a number pad. */
const WAY_KEYS = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
  PageUp: 'up',
  PageDown: 'down',
  ...Object.fromEntries(
    ['southwest', 'south', 'southeast', 'west', '', 'east', 'northwest', 'north', 'northeast'].map((way, index) => [
      index + 1,
      way,
    ]),
  ),
};

/** @param {Room} room */
export function describe({ name, exits, items, npcs }) {
  const ways = Object.entries(exits).map(([way, exit]) => `${way} ${doorWords(exit)}`.trim());
  return `${name}. Exits: ${ways.join(', ') || 'none'}. ${counted(items, 'item')}, ${counted(npcs, 'creature')}.`;
}

/**
 * @param {Workspace} workspace
 * @param {Room} room
 * @param {string} way
 */
export function follow(workspace, room, way) {
  const exit = room.exits[way];
  const to = workspace.rooms.get(exit?.to ?? '');
  if (to?.tile) workspace.select({ kind: 'level', id: to.tile.level }).then(() => focusSoon('#tiles canvas'));
  else if (exit?.to) workspace.select({ kind: 'room', id: exit.to });
  else
    announce(
      exit ? `That leads into the adventure ${exit.play}.` : `There is no exit ${way}. With Shift, the key digs one.`,
    );
}

/**
 * @param {Workspace} workspace
 * @param {L.Map} map
 * @param {(room: string) => void} play
 */
export function setUpKeys(workspace, map, play) {
  /**
   * @param {KeyboardEvent} event
   * @returns {(() => unknown) | undefined}
   */
  function actionFor({ key, code, shiftKey, ctrlKey, metaKey, altKey }) {
    const { room } = workspace;
    const way = WAY_KEYS[code.replace(/^(Digit|Numpad)/, '')];
    if (way && ctrlKey && code.startsWith('Arrow'))
      return () => map.panBy([WAYS[way].x * PAN_PX, WAYS[way].y * PAN_PX], { animate: false });
    if (ctrlKey || metaKey || altKey) return undefined;
    if (key === '+' || key === '=') return () => map.zoomIn();
    if (key === '-') return () => map.zoomOut();
    if (!room) return undefined;
    if (way && !shiftKey) return () => follow(workspace, room, way);
    if (way && !room.exits[way]) return () => askToDig(workspace, room.id, way);
    if (way)
      return () =>
        workspace.select({ kind: 'room', id: room.id, way }).then(() => focusSoon('#inspector .jobs button'));
    return {
      enter: () => focusSoon('#inspector [aria-description]'),
      d: () => askToDig(workspace, room.id),
      l: () => askToLink(workspace, room),
      p: () => play(room.id),
      delete: () => askToDelete(workspace, { kind: 'room', id: room.id }),
    }[key.toLowerCase()];
  }

  map.getContainer().addEventListener('keydown', (event) => {
    const action = event.target === event.currentTarget && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
