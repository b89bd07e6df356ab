// The server's table of keys: what a value may be, and what a new one starts as.

import { isObject, spellingIn, valueAt } from './values.js';

/** @import { Key, Type, Types } from '../protocol.js' */

/** @type {Types} */
let types = {};

/** @param {Types} table */
export const useTypes = (table) => (types = table);

/** @type {Record<string, string[]>} By shape, the keys that a form shows first, even when they are not set. */
const USUAL = {
  node: ['name'],
  room: ['description'],
  item: ['name', 'details'],
  npc: ['name', 'details', 'greeting'],
  game: ['title', 'summary', 'intro'],
  door: ['name', 'status', 'key'],
  quest: ['title', 'summary'],
  zone: ['name'],
  'dialogue-node': ['text', 'options'],
  option: ['text', 'next'],
  legend: ['name'],
  shop: ['sells'],
};

/** @type {Record<string, object>} Where the required keys alone would not do. */
const STARTERS = { item: { id: '', name: '' }, npc: { id: '', name: '' }, shop: { sells: [''] } };

/** @param {string} [shape] */
export const keysOf = (shape = '') => types[shape]?.keys ?? [];

/** @param {Key} key */
export const isRequired = (key) => key.default === 'required';

/** A quest's step needs just one of these. */
const GOALS = ['kill', 'fetch', 'reach', 'talk'];

/**
 * @param {string} shape
 * @param {any} value
 */
export function usualKeys(shape, value) {
  const own = Object.keys(value ?? {}).map((key) => key.toLowerCase());
  if (shape === 'effect' && own.every((key) => key === 'tell')) return ['tell'];
  if (shape === 'step' && !own.some((key) => GOALS.includes(key))) return ['text', ...GOALS];
  return USUAL[shape] ?? [];
}

/** @param {Type} type */
export const wordsOf = (type) => type.words?.split(' ') ?? [];

/**
 * @param {Type} type
 * @returns {Type} That of one entry of a list or a map.
 */
export const entryOf = (type) => ({ ...type, count: 'one' });

/**
 * @param {Type} type
 * @returns {Type[]} The forms that a value can take, none of which is itself a choice of forms.
 */
export const formsOf = (type) =>
  type.kind === 'either' && type.count === 'one' ? (types[type.of ?? '']?.either ?? []).flatMap(formsOf) : [type];

/**
 * @param {Type} type
 * @param {any} value
 * @returns {number} 0 if the value cannot be of that type, and more the better it suits.
 */
export function fit(type, value) {
  if (type.count === 'by-id') return isObject(value) ? 1 : 0;
  if (type.count !== 'one') return Array.isArray(value) ? 3 : Number(type.count === 'list');
  if (type.kind === 'object') {
    return isObject(value)
      ? 2 + keysOf(type.of).filter(({ name }) => Object.hasOwn(value, spellingIn(value, name))).length
      : 0;
  }
  if (typeof value === 'object') return type.kind === 'text' && Array.isArray(value) ? 2 : 0;
  if (type.kind === 'flag') return typeof value === 'boolean' ? 4 : Number(/^(true|false)$/i.test(value));
  if (type.kind === 'number') return typeof value === 'number' ? 4 : 1.5;
  if (type.kind === 'choice')
    return wordsOf(type).some((word) => word.toLowerCase() === String(value).toLowerCase()) ? 4 : 1;
  return typeof value === 'string' ? 3 : 1;
}

/**
 * @param {Type} type
 * @param {any} value
 * @returns {Type} The form that the value is written in, or the one that a new value should be.
 */
export function formOf(type, value) {
  const forms = formsOf(type);
  if (value === undefined) return forms.find(({ of }) => of === 'condition' && forms[0].kind !== 'flag') ?? forms[0];
  return forms.reduce((best, form) => (fit(form, value) > fit(best, value) ? form : best));
}

/**
 * @param {Type & {default?: string}} type
 * @returns {any} A value with blanks for all that it must have.
 */
export function starter(type) {
  if (type.count === 'by-id') return {};
  if (type.count !== 'one') return [starter(entryOf(type))];
  if (type.kind === 'either') return starter(formOf(type, undefined));
  if (type.kind === 'flag') return type.default !== '`true`';
  if (type.kind !== 'object') return '';
  const required = keysOf(type.of).filter(isRequired);
  const members = required.map((key) => [key.name, starter(key.count === 'list' ? entryOf(key) : key)]);
  return STARTERS[type.of ?? ''] ?? Object.fromEntries(members);
}

/**
 * The same value in another form, as far as that can be. The short form of an object is its first key.
 * @param {any} value
 * @param {Type} from
 * @param {Type} to
 */
export function recast(value, from, to) {
  /** @param {Type} type */
  const shortKey = (type) => (type.of === 'condition' ? 'status' : keysOf(type.of)[0].name);
  if (to.count !== 'one') return to.kind === 'either' && to.count !== 'by-id' && value ? [value] : starter(to);
  if (to.kind === 'choice') return wordsOf(to)[0];
  if (to.kind === 'number') return Math.max(to.least ?? 0, 0);
  const short = from.kind === 'object' ? valueAt(value, [shortKey(from)]) : value;
  if (typeof short !== 'string' || to.kind === 'flag') return starter(to);
  if (to.kind !== 'object') return short;
  return ['item', 'npc', 'dialogue', 'base-condition'].includes(to.of ?? '')
    ? starter(to)
    : { ...starter(to), [shortKey(to)]: short };
}

/** @param {Type} form */
export function formName({ kind, count, names, of = '' }) {
  if (count !== 'one') return count === 'by-id' ? 'named entries' : 'a list';
  if (kind === 'object') return ['item', 'npc', 'dialogue'].includes(of) ? 'defined here' : of.replaceAll('-', ' ');
  if (kind === 'word') return names.length > 0 ? 'by id' : 'a word';
  return { text: 'plain text', flag: 'yes or no', number: 'a number', roll: 'a roll', choice: 'a choice', either: '' }[
    kind
  ];
}
