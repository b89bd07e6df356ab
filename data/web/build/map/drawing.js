// Draws the rooms and links that fall within one square of the map.

import { BOX, CELL, centreOf } from './chart.js';
import { palette } from './palette.js';

/** @import { Room } from '../protocol.js' */
/** @import { Chart, Link, Point } from './chart.js' */

/**
 * @typedef {object} Picture
 * @property {Chart} chart
 * @property {string} zone
 * @property {string} start
 * @property {Map<string, boolean>} troubled The rooms with problems, and whether any is an error.
 */

/** @typedef {CanvasRenderingContext2D} Pen */

/** Below this scale, words could not be read. */
const LEAST_SCALE_FOR_TEXT = 0.45;
const NAME_WIDTH = BOX.x - 12;

/** @type {WeakMap<Room, string[]>} */
const names = new WeakMap();

/**
 * @param {Pen} pen
 * @param {string} name
 * @returns {string[]} One line or two.
 */
function wrapped(pen, name) {
  /** @param {string} text */
  const fits = (text) => pen.measureText(text).width <= NAME_WIDTH;
  /** @param {string} text */
  function cut(text) {
    const letters = [...text].slice(0, 40);
    while (!fits(`${letters.join('')}…`)) letters.pop();
    return `${letters.join('')}…`;
  }
  const words = name.split(' ');
  let count = words.length;
  while (count > 1 && !fits(words.slice(0, count).join(' '))) count -= 1;
  return [words.slice(0, count).join(' '), words.slice(count).join(' ')]
    .filter(Boolean)
    .map((line) => (fits(line) ? line : cut(line)));
}

/**
 * @param {Pen} pen
 * @param {Point} centre
 * @param {Point} size
 * @param {number} radius
 * @param {string} fill
 * @param {string} [edge]
 */
function box(pen, { x, y }, size, radius, fill, edge = fill) {
  pen.beginPath();
  pen.roundRect(x - size.x / 2, y - size.y / 2, size.x, size.y, radius);
  pen.fillStyle = palette(fill);
  pen.fill();
  pen.strokeStyle = palette(edge);
  pen.stroke();
}

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {Point} at
 * @param {string} colour
 */
function badge(pen, text, at, colour) {
  pen.font = `bold 10px ${palette('fixed')}`;
  box(pen, at, { x: 8 + text.length * 6, y: 13 }, 6.5, 'peat', colour);
  pen.fillStyle = palette(colour);
  pen.fillText(text, at.x, at.y + 0.5);
}

/**
 * @param {Pen} pen
 * @param {Link} link
 */
function drawDoor(pen, { exit, back, middle }) {
  const doors = [exit.door, back?.door];
  if (!doors.some(Boolean)) return;
  const colour = exit.hidden || back?.hidden ? 'heather' : doors.includes('locked') ? 'tallow' : 'ink';
  if (doors.includes('locked')) {
    box(pen, { x: middle.x, y: middle.y - 3 }, { x: 8, y: 12 }, 4, 'peat', colour);
    box(pen, { x: middle.x, y: middle.y + 3 }, { x: 12, y: 8 }, 1, colour);
  } else {
    box(pen, middle, { x: 9, y: 15 }, 2, doors.includes('closed') ? colour : 'peat', colour);
  }
}

/**
 * @param {Pen} pen
 * @param {Link} link
 */
function drawLink(pen, link) {
  const { points, back, stub } = link;
  pen.lineWidth = 2;
  pen.strokeStyle = pen.fillStyle = palette(back && !stub ? 'edge' : 'water');
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.stroke();
  if (!back || stub) {
    const [before, tip] = points.slice(-2);
    const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
    pen.beginPath();
    pen.moveTo(tip.x, tip.y);
    for (const side of [-0.5, 0.5])
      pen.lineTo(tip.x - 11 * Math.cos(angle + side), tip.y - 11 * Math.sin(angle + side));
    pen.fill();
  }
  drawDoor(pen, link);
}

/**
 * @param {Pen} pen
 * @param {Room} room
 * @param {Picture} picture
 */
function drawLabels(pen, room, { zone, start }) {
  const { x, y } = centreOf(room);
  pen.font = `13px ${palette('book')}`;
  const lines = names.get(room) ?? wrapped(pen, room.name);
  names.set(room, lines);
  pen.fillStyle = palette(room.zone === zone ? 'ink' : 'mist');
  for (const [index, line] of lines.entries()) pen.fillText(line, x, y + 1 + (index - (lines.length - 1) / 2) * 15);

  const [top, bottom] = [y - BOX.y / 2, y + BOX.y / 2];
  if (room.id === start) badge(pen, 'start', { x: x - 29, y: top }, 'tallow');
  if (room.items > 0) badge(pen, `*${room.items}`, { x: x - 38, y: bottom }, 'reed');
  if (room.npcs > 0) badge(pen, `&${room.npcs}`, { x: x - (room.items > 0 ? 15 : 38), y: bottom }, 'ember');
  if (room.tile) badge(pen, '#', { x: x + 20, y: bottom }, 'mist');
  for (const [way, sign, edge] of /** @type {const} */ ([
    ['up', '▲', top],
    ['down', '▼', bottom],
  ])) {
    if (room.exits[way])
      badge(pen, sign, { x: x + 38, y: edge }, room.exits[way].door === 'locked' ? 'tallow' : 'water');
  }
}

/**
 * @param {Pen} pen
 * @param {Room} room
 * @param {Picture} picture
 * @param {number} scale
 */
function drawRoom(pen, room, picture, scale) {
  const centre = centreOf(room);
  const isOwn = room.zone === picture.zone;
  const isError = picture.troubled.get(room.id);
  const trouble = isError === undefined ? '' : isError ? 'rust' : 'ember';
  pen.lineWidth = Math.max(1, 1 / scale);
  pen.setLineDash(isOwn ? [] : [5, 4]);
  box(pen, centre, BOX, 6, isOwn ? 'silt' : 'peat', trouble || (room.id === picture.start ? 'tallow' : 'edge'));
  pen.setLineDash([]);
  if (scale < LEAST_SCALE_FOR_TEXT) return;
  drawLabels(pen, room, picture);
  if (trouble) badge(pen, '!', { x: centre.x + 18, y: centre.y - BOX.y / 2 }, trouble);
}

/**
 * @param {Pen} pen Set to the chart's own coordinates.
 * @param {Picture} picture
 * @param {{left: number, top: number, size: number, scale: number}} square
 */
export function drawSquare(pen, picture, { left, top, size, scale }) {
  /** @param {Point[]} points */
  const mayShow = (points) =>
    points.some(({ x }) => x > left - CELL.x) &&
    points.some(({ x }) => x < left + size + CELL.x) &&
    points.some(({ y }) => y > top - CELL.y) &&
    points.some(({ y }) => y < top + size + CELL.y);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (const link of picture.chart.links) if (mayShow(link.points)) drawLink(pen, link);
  for (const room of picture.chart.rooms) if (mayShow([centreOf(room)])) drawRoom(pen, room, picture, scale);
}
