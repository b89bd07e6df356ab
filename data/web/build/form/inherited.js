// What an item or a creature takes from another, through `like`.

import { el, withCode } from '../elements.js';
import { spellingIn, valueAt } from './values.js';

/** @import { Workspace } from '../workspace.js' */
/** @import { Sheet } from './sheet.js' */

const NEVER_INHERITED = ['id', 'formerly', 'like'];

/**
 * @param {any} value
 * @param {string} key
 */
const member = (value, key) => valueAt(value, [spellingIn(value, key)]);

/**
 * @param {Workspace} workspace
 * @param {Sheet} sheet
 * @returns {Promise<Record<string, any>>} The keys of what it is like, and of what that is like in turn.
 */
export async function readInherited(workspace, { thing: { kind }, saved }) {
  let inherited = {};
  const visited = new Set();
  let id = member(saved, 'like');
  while (typeof id === 'string' && !visited.has(id)) {
    visited.add(id);
    const value = valueAt(await workspace.ask({ op: 'get', kind, id }), ['value']) ?? {};
    const members = Object.entries(value).map(([key, one]) => [key.toLowerCase(), one]);
    inherited = { ...Object.fromEntries(members.filter(([key]) => !NEVER_INHERITED.includes(key))), ...inherited };
    id = member(value, 'like');
  }
  return inherited;
}

/** @param {Sheet} sheet */
export function inheritedNote({ inherited, value }) {
  const keys = Object.keys(inherited).filter((key) => member(value, key) === undefined);
  const text = `Through \`like\` it also has ${keys.map((key) => `\`${key}\``).join(', ')}.`;
  return keys.length > 0 && el('p', { class: 'empty inherited' }, ...withCode(text));
}
