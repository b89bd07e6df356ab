// What the page calls kinds of thing and directions.

import { DIRECTIONS } from '../directions.js';

/** @import { Exit, Thing } from './protocol.js' */

/** @type {Record<string, {one: string, many: string}>} Those that can be created, in the order shown. */
export const KINDS = {
  room: { one: 'room', many: 'Rooms' },
  item: { one: 'item', many: 'Items' },
  npc: { one: 'creature', many: 'Creatures' },
  dialogue: { one: 'dialogue', many: 'Dialogues' },
  quest: { one: 'quest', many: 'Quests' },
  level: { one: 'tile level', many: 'Tile levels' },
  class: { one: 'class', many: 'Classes' },
  skill: { one: 'skill', many: 'Skills' },
  effect: { one: 'timed effect', many: 'Timed effects' },
  loot: { one: 'loot table', many: 'Loot tables' },
  encounter: { one: 'encounter', many: 'Encounters' },
};

/** @type {Thing} */
export const GAME = { kind: 'game', id: '' };

/** @param {string} kind */
export const kindName = (kind) => KINDS[kind]?.one ?? (kind === 'game' ? 'world' : kind);

/** @param {Thing} thing */
export const thingName = ({ kind, id }) => `${kindName(kind)} ${id}`.trim();

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The directions, by the names that a world's files use. */
export const WAYS = Object.fromEntries(
  Object.values(DIRECTIONS).map(({ command, arrow, back, x, y }) => [
    command,
    { arrow, back: DIRECTIONS[back].command, x, y },
  ]),
);

/** @param {string} way */
export const isStairs = (way) => way === 'up' || way === 'down';

/**
 * @param {number} east
 * @param {number} south
 * @returns {string} The nearest point of the compass.
 */
export function wayTowards(east, south) {
  const eighths = Math.round(Math.atan2(south, east) / (Math.PI / 4));
  return ['east', 'southeast', 'south', 'southwest', 'west', 'northwest', 'north', 'northeast'][(eighths + 8) % 8];
}

/** @param {Exit} exit */
export const doorWords = ({ door, hidden }) => (door ? `${hidden ? 'hidden ' : ''}${door} door` : '');
