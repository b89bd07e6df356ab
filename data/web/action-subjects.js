// Whatever a command can name, put together from the messages that each tell part of it.

import { DIRECTIONS } from './directions.js';

/** @import { Details, State, Thing } from './state.js' */

/**
 * @typedef {object} Naming
 * @property {string} ref What a command calls it. It has no spaces.
 * @property {string} name
 */

/**
 * @typedef {Naming & Details & {sort: 'lying' | 'carried' | 'creature' | 'door', attrib: string,
 *   closable: boolean, offer: number, keepsShop: boolean}} Subject
 */

/**
 * @param {State} state
 * @param {Thing} thing
 * @param {Subject['sort']} sort
 * @returns {Subject}
 */
function subjectOf({ details, shop }, { id, name, attrib }, sort) {
  const more = details.things[id];
  return {
    verbs: [],
    ...more,
    ref: `#${id}`,
    name,
    sort,
    attrib,
    closable: more?.state !== undefined && !more.corpse,
    offer: shop.offers[id] ?? 0,
    keepsShop: shop.keepers.includes(id),
  };
}

/**
 * Creatures come first and scenery last, as a short pane shows only the top of the list.
 * @param {State} state
 * @returns {Subject[]}
 */
export function inRoom(state) {
  const things = state.here.map((thing) => subjectOf(state, thing, thing.attrib.includes('m') ? 'creature' : 'lying'));
  const doors = state.place.doors.map(({ direction, ...door }) => ({
    ...door,
    ref: DIRECTIONS[direction].command,
    sort: /** @type {const} */ ('door'),
    attrib: '',
    offer: 0,
    keepsShop: false,
  }));
  /** @param {Subject} subject */
  const rank = ({ sort, attrib }) => (sort === 'creature' ? 0 : attrib.includes('s') ? 2 : 1);
  return [...things, ...doors].sort((a, b) => rank(a) - rank(b));
}

/** @param {State} state */
export const carried = (state) => state.carried.map((thing) => subjectOf(state, thing, 'carried'));

/** @param {State} state */
export const atHand = (state) => [...inRoom(state), ...carried(state)];

/**
 * @param {State} state
 * @returns {Naming[]} The others in the room.
 */
export const players = (state) => state.place.players.map((name) => ({ ref: name, name }));

/** @param {Subject} subject */
export const isWorn = ({ attrib }) => attrib.includes('w');

/** @param {Subject} subject */
export const hasLoot = ({ contents = [], gold = 0 }) => contents.length > 0 || gold > 0;

/**
 * @param {Subject[]} subjects
 * @returns {{subject: Subject, count: number}[]} One entry for each set that looks alike. Containers
 *   and doors stand alone, as each has a state of its own.
 */
export function stacks(subjects) {
  /** @type {Map<string, {subject: Subject, count: number}>} */
  const alike = new Map();
  for (const subject of subjects) {
    const key = subject.state ? subject.ref : `${subject.sort} ${subject.attrib} ${subject.name}`;
    const stack = alike.get(key) ?? { subject, count: 0 };
    stack.count += 1;
    alike.set(key, stack);
  }
  return [...alike.values()];
}

/** @param {Subject[]} subjects */
export const oneOfEach = (subjects) => stacks(subjects).map(({ subject }) => subject);
