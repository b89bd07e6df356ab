// The ten directions.

/** @import { Direction, Room, State } from './state.js' */

/**
 * In the order shown. `command` works in every language; x grows eastward and y southward.
 * @type {Record<Direction, {command: string, arrow: string, back: Direction, x: number, y: number}>}
 */
export const DIRECTIONS = {
  n: { command: 'north', arrow: '↑', back: 's', x: 0, y: -1 },
  e: { command: 'east', arrow: '→', back: 'w', x: 1, y: 0 },
  s: { command: 'south', arrow: '↓', back: 'n', x: 0, y: 1 },
  w: { command: 'west', arrow: '←', back: 'e', x: -1, y: 0 },
  // The variation selector keeps a phone from drawing an emoji.
  ne: { command: 'northeast', arrow: '↗\ufe0e', back: 'sw', x: 1, y: -1 },
  se: { command: 'southeast', arrow: '↘\ufe0e', back: 'nw', x: 1, y: 1 },
  sw: { command: 'southwest', arrow: '↙\ufe0e', back: 'ne', x: -1, y: 1 },
  nw: { command: 'northwest', arrow: '↖\ufe0e', back: 'se', x: -1, y: -1 },
  u: { command: 'up', arrow: '▲', back: 'd', x: 0, y: 0 },
  d: { command: 'down', arrow: '▼', back: 'u', x: 0, y: 0 },
};

const ALL = /** @type {Direction[]} */ (Object.keys(DIRECTIONS));

/** @param {Room} room */
export const waysOut = (room) => ALL.filter((way) => way in room.exits);

/**
 * @param {State} state
 * @param {Direction} way
 */
export const directionName = (state, way) => state.words.directions[way] ?? DIRECTIONS[way].command;
