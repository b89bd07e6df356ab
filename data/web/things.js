// The things in the room and those carried, each with what is most often done to it.

import { byId, commandButton, fill, html } from './dom.js';
import { label } from './labels.js';

/** @import { State, Thing } from './state.js' */

/** @typedef {'examine' | 'take' | 'loot' | 'talk' | 'attack' | 'use' | 'wear' | 'remove' | 'drop'} Verb */

/**
 * @param {string} attrib
 * @returns {Verb[]}
 */
function verbsInRoom(attrib) {
  if (attrib.includes('x')) return ['talk'];
  if (attrib.includes('m')) return ['attack'];
  if (attrib.includes('t')) return ['take'];
  return attrib.includes('c') ? ['loot'] : [];
}

/**
 * @param {string} attrib
 * @returns {Verb[]}
 */
function verbsCarried(attrib) {
  if (attrib.includes('w')) return ['remove'];
  return [attrib.includes('W') && !attrib.includes('l') ? 'wear' : 'use', 'drop'];
}

/**
 * @param {Thing[]} things
 * @returns {{thing: Thing, count: number}[]} One entry for each set that looks alike.
 */
function stacks(things) {
  /** @type {Map<string, {thing: Thing, count: number}>} */
  const alike = new Map();
  for (const thing of things) {
    const key = `${thing.attrib} ${thing.name}`;
    const stack = alike.get(key) ?? { thing, count: 0 };
    stack.count += 1;
    alike.set(key, stack);
  }
  return [...alike.values()];
}

/**
 * @param {Verb} verb
 * @param {Thing} thing
 * @param {string} text
 */
function verbButton(verb, { id, name }, text) {
  const deed = `${label(verb)}: ${name}`;
  return commandButton(`${verb} #${id}`, deed, { class: verb === 'examine' ? 'name' : 'verb', 'aria-label': deed }, text);
}

/**
 * @param {Thing[]} things
 * @param {(attrib: string) => Verb[]} verbsFor
 * @param {string} whenEmpty
 */
function rows(things, verbsFor, whenEmpty) {
  if (things.length === 0) return [html('li', { class: 'empty' }, whenEmpty)];
  return stacks(things).map(({ thing, count }) => {
    const notes = [
      count > 1 && `×${count}`,
      thing.attrib.includes('l') ? label('held') : thing.attrib.includes('w') && label('worn'),
    ];
    return html(
      'li',
      { class: 'thing', 'data-attrib': thing.attrib },
      verbButton('examine', thing, thing.name),
      html('small', {}, notes.filter(Boolean).join(' ')),
      ...verbsFor(thing.attrib).map((verb) => verbButton(verb, thing, label(verb))),
    );
  });
}

/** @param {State} state */
export function renderThings({ here, carried }) {
  fill(byId('here'), rows(here, verbsInRoom, label('nothingHere')));
  fill(byId('carried'), rows(carried, verbsCarried, label('nothingCarried')));
}
