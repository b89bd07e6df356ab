// The things in the room and those carried, each with what is most often done to it. The rest is
// in its menu.

import { deedButton, menuButton, verbButton } from './action-buttons.js';
import { carried, hasLoot, inRoom, isWorn, stacks } from './action-subjects.js';
import { byId, fill, html } from './dom.js';
import { label } from './labels.js';

/** @import { Subject } from './action-subjects.js' */
/** @import { State } from './state.js' */

/**
 * @param {Subject} subject
 * @returns {('take' | 'loot' | 'open' | 'talk' | 'attack' | 'use' | 'wear' | 'remove' | 'drop')[]}
 */
function usualVerbs(subject) {
  const { sort, attrib, state } = subject;
  if (sort === 'creature') return [attrib.includes('x') ? 'talk' : 'attack'];
  if (isWorn(subject)) return ['remove'];
  if (sort === 'carried') return [attrib.includes('W') && !attrib.includes('l') ? 'wear' : 'use', 'drop'];
  if (attrib.includes('t')) return ['take'];
  if (state && state !== 'open') return ['open'];
  return hasLoot(subject) ? ['loot'] : [];
}

/**
 * @param {Subject} subject
 * @param {number} count
 */
function row(subject, count) {
  const { ref, name, sort, attrib, state } = subject;
  const notes = [
    count > 1 && `×${count}`,
    attrib.includes('l') ? label('held') : isWorn(subject) && label('worn'),
    state !== 'open' && state && label(state),
  ];
  const verbs = usualVerbs(subject).map((verb) =>
    verbButton(verb, subject, {
      class: 'verb',
      'data-open': verb === 'open' && sort !== 'door' && `thing ${ref}`,
    }),
  );
  return html(
    'li',
    { class: 'thing', 'data-attrib': attrib, 'data-sort': sort },
    deedButton(`examine ${ref}`, label('examine'), name, { class: 'name' }, name),
    html('small', {}, notes.filter(Boolean).join(' ')),
    ...verbs,
    menuButton(subject),
  );
}

/**
 * @param {Subject[]} subjects
 * @param {string} whenEmpty
 */
function rows(subjects, whenEmpty) {
  if (subjects.length === 0) return [html('li', { class: 'empty' }, whenEmpty)];
  return stacks(subjects).map(({ subject, count }) => row(subject, count));
}

/** @param {State} state */
export function renderThings(state) {
  fill(byId('here'), rows(inRoom(state), label('nothingHere')));
  fill(byId('carried'), rows(carried(state), label('nothingCarried')));
}
