// The legend, whose samples are drawn by the same code as the map.

import { html, svg } from './dom.js';
import { label } from './labels.js';
import { drawMark } from './map-marks.js';
import { drawArrow, drawBox, drawDoor, drawLine, drawTag } from './map-rooms.js';
import { drawTile } from './map-tiles.js';

/** @typedef {[Parameters<typeof label>[0], ...Element[]]} Entry A label, and its sample. */

const [LEFT, MIDDLE, RIGHT] = [-13, 0, 13].map((x) => ({ x, y: 0 }));
const SAMPLE = { width: 24, height: 16 };

/** @returns {Entry[]} */
const sharedEntries = () => [
  ['mapFoe', drawMark('foe')],
  ['mapSomeone', drawMark('someone')],
  ['mapThing', drawMark('thing')],
  ['mapStairs', drawMark('up', { x: -7, y: 0 }), drawMark('down', { x: 7, y: 0 })],
];

/** @returns {Entry[]} */
const roomEntries = () => [
  ['mapYou', drawBox({}, true, SAMPLE)],
  ['mapInView', drawBox({ marks: '' }, false, SAMPLE)],
  ['mapRemembered', drawBox({}, false, SAMPLE)],
  ...sharedEntries(),
  ['mapShut', drawLine([LEFT, RIGHT]), drawDoor('closed', LEFT, MIDDLE)],
  ['mapLocked', drawLine([LEFT, RIGHT]), drawDoor('locked', LEFT, MIDDLE)],
  ['mapOneWay', drawLine([LEFT, RIGHT]), drawArrow(LEFT, RIGHT)],
  ['mapUnexplored', drawLine([LEFT, MIDDLE]), drawTag('?', MIDDLE)],
  ['mapNumbered', drawLine([LEFT, MIDDLE]), drawTag('1', MIDDLE)],
  ['mapBeyond', drawLine([LEFT, MIDDLE]), drawTag('…', MIDDLE)],
  ['mapLevel', drawBox({ tile: true }, false, SAMPLE)],
];

/** @returns {Entry[]} */
const tileEntries = () => [
  ['mapYou', drawMark('you')],
  ['mapInView', drawTile({ ground: '.', marks: '' })],
  ['mapRemembered', drawTile({ ground: '.' })],
  ...sharedEntries(),
  ['mapWall', drawTile({ ground: '#', marks: '' })],
  ['mapDoor', drawTile({ ground: '+', marks: '' })],
  ['mapOpen', drawTile({ ground: '/', marks: '' })],
  ['mapWater', drawTile({ ground: '~', marks: '' })],
  ['mapChasm', drawTile({ ground: ':', marks: '' })],
  ['mapLandmark', drawTile({ ground: '.', marks: '', letter: 'A' })],
  ['mapWayOut', drawTile({ ground: '.', marks: '', links: ['e'] })],
];

/** @param {'rooms' | 'tiles'} kind */
export const drawLegend = (kind) => [
  html('p', {}, label('mapHint')),
  html(
    'ul',
    {},
    ...(kind === 'rooms' ? roomEntries() : tileEntries()).map(([key, ...sample]) =>
      html('li', {}, svg('svg', { viewBox: '-14 -13 28 26', 'aria-hidden': 'true' }, ...sample), label(key)),
    ),
  ),
];
