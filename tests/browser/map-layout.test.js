// The map's layout, on worlds made at random from fixed seeds. It needs no browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DIRECTIONS } from '../../data/web/directions.js';
import { layOut } from '../../data/web/map-layout.js';
import { BOX, centreOf, linkUp, portOf } from '../../data/web/map-links.js';

const WAYS = Object.keys(DIRECTIONS);
const SEEDS = Array.from({ length: 150 }, (_, index) => index + 1);

/** @returns {(bound: number) => number} A whole number below the bound. */
function dice(seed) {
  let state = seed * 7919;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

const roomsFrom = (exits) => Object.entries(exits).map(([num, ways]) => ({ num: Number(num), exits: ways }));

/** With loops that do not close, and exits that are twisted, one-way, unexplored or lead to their own room. */
function tangledWorld(seed) {
  const roll = dice(seed);
  const rooms = Array.from({ length: 1 + roll(30) }, (_, index) => ({ num: index + 1, exits: {} }));
  const ways = WAYS.slice(0, [4, 8, 10][roll(3)]);
  for (let left = rooms.length * (1 + roll(3)); left > 0; left--) {
    const [from, to, way] = [rooms[roll(rooms.length)], rooms[roll(rooms.length)], ways[roll(ways.length)]];
    const kind = roll(10);
    const back = kind === 0 ? ways[roll(ways.length)] : DIRECTIONS[way].back;
    if (way in from.exits || back in to.exits) continue;
    from.exits[way] = kind === 1 ? 0 : to.num;
    if (kind !== 1 && kind !== 2) to.exits[back] = from.num;
  }
  return rooms;
}

/** A line's points, a pixel apart. */
const along = (points) =>
  points.slice(1).flatMap((end, index) => {
    const { x, y } = points[index];
    const length = Math.ceil(Math.hypot(end.x - x, end.y - y));
    return Array.from({ length }, (_, step) => ({ x: x + ((end.x - x) * step) / length, y: y + ((end.y - y) * step) / length }));
  });

const isInside = (point, centre) =>
  Math.abs(point.x - centre.x) < BOX.width / 2 - 0.1 && Math.abs(point.y - centre.y) < BOX.height / 2 - 0.1;

const squaresOf = (places) => Object.fromEntries([...places].map(([num, { x, y }]) => [num, `${x},${y}`]));

test('every room has a square of its own, whichever room the hero is in', () => {
  for (const seed of SEEDS) {
    const rooms = tangledWorld(seed);
    const squares = squaresOf(layOut(rooms));
    assert.deepEqual(Object.keys(squares).map(Number), rooms.map(({ num }) => num), `seed ${seed}`);
    assert.equal(new Set(Object.values(squares)).size, rooms.length, `seed ${seed}`);
    assert.deepEqual(squaresOf(layOut([...rooms].reverse())), squares, `seed ${seed}`);
  }
});

test('every exit is drawn once, and its line joins the rooms that it joins and touches no other', () => {
  const kinds = new Set();
  for (const seed of SEEDS) {
    const rooms = tangledWorld(seed);
    const places = layOut(rooms);
    const centres = [...places.values()].map(centreOf);
    const drawn = [];
    const ends = [];
    for (const { from, way, to, back, points, joined } of linkUp(places)) {
      const about = `seed ${seed}, ${way} from ${from.room.num}`;
      kinds.add(joined ? (back ? 'two-way' : 'one-way') : to ? 'numbered' : 'unexplored');
      drawn.push(`${from.room.num} ${way}`, ...(back ? [`${to.room.num} ${back}`] : []));
      ends.push(JSON.stringify(points[0]), JSON.stringify(points.at(-1)));
      assert.equal(to, places.get(from.room.exits[way]), about);
      assert.deepEqual(points[0], portOf(from, way), about);
      assert.ok(!along(points).some((point) => centres.some((centre) => isInside(point, centre))), about);
      if (!joined) continue;
      const entry = WAYS.find((side) => JSON.stringify(portOf(to, side)) === JSON.stringify(points.at(-1)));
      assert.ok(entry, about);
      assert.equal(to.room.exits[entry], back && from.room.num, about);
      if (!back) assert.ok(!Object.values(to.room.exits).includes(from.room.num), `${about} is not one-way`);
    }
    const exits = rooms.flatMap(({ num, exits: ways }) => Object.keys(ways).map((way) => `${num} ${way}`));
    assert.deepEqual(drawn.sort(), exits.sort(), `seed ${seed}`);
    assert.equal(new Set(ends).size, ends.length, `seed ${seed}: two lines end at one point`);
  }
  assert.deepEqual([...kinds].sort(), ['numbered', 'one-way', 'two-way', 'unexplored']);
});

test('two lines meet only to cross', () => {
  for (const seed of SEEDS) {
    const owners = new Map();
    const shared = new Map();
    for (const [index, { points }] of linkUp(layOut(tangledWorld(seed))).entries()) {
      for (const { x, y } of along(points)) {
        const pixel = `${Math.round(x)},${Math.round(y)}`;
        const owner = owners.get(pixel) ?? index;
        owners.set(pixel, index);
        if (owner !== index) shared.set(`${owner} ${index}`, (shared.get(`${owner} ${index}`) ?? 0) + 1);
      }
    }
    assert.ok(Math.max(0, ...shared.values()) < 12, `seed ${seed}`);
  }
});

test('a loop with unequal sides is stretched, so that each exit points the right way', () => {
  const exits = { 1: { e: 2, s: 3 }, 2: { w: 1, s: 5 }, 3: { n: 1, e: 4 }, 4: { w: 3, e: 5 }, 5: { w: 4, n: 2 } };
  assert.deepEqual(squaresOf(layOut(roomsFrom(exits))), { 1: '0,0', 2: '2,0', 3: '0,1', 4: '1,1', 5: '2,1' });
});

test('when two rooms want one square, the map makes room and its lines stay straight', () => {
  const places = layOut(roomsFrom({ 1: { n: 2, e: 3 }, 2: { s: 1, e: 4 }, 3: { w: 1, n: 5 }, 4: { w: 2 }, 5: { s: 3 } }));
  assert.deepEqual(squaresOf(places), { 1: '0,0', 2: '0,-2', 3: '1,0', 4: '1,-2', 5: '1,-1' });
  assert.deepEqual(linkUp(places).map(({ points }) => points.length), [4, 4, 4, 4]);
});
