// The row of buttons under the story, and the two sheets that hold what it has no room for.

import { autoButton, buttonRow, capitalised, deedButton, opener, plainButton } from './action-buttons.js';
import { canLearn } from './action-skills.js';
import { hasLoot, inRoom, oneOfEach } from './action-subjects.js';
import { badge, link, unaliased } from './community-parts.js';
import { commandButton, html } from './dom.js';
import { label } from './labels.js';

/** @import { Sheet } from './action-buttons.js' */
/** @import { Subject } from './action-subjects.js' */
/** @import { Attributes } from './dom.js' */
/** @import { State } from './state.js' */

/** As many as fit on a phone. */
const MOST_SUGGESTIONS = 3;

/**
 * Stands in for a row of the Things pane, where that pane is out of sight. It never starts a fight
 * or shows a world's own verb: those are in the thing's menu.
 * @param {Subject} subject
 * @returns {Element[]}
 */
function shortcut(subject) {
  const { ref, name, sort, attrib, state } = subject;
  /** @param {string} above */
  const face = (above) => [html('small', {}, above), html('span', {}, name)];
  /** @type {(verb: 'talk' | 'take' | 'open', opens?: string | false) => Element[]} */
  const deed = (verb, opens) => [
    deedButton(`${verb} ${ref}`, label(verb), name, { class: 'shortcut', 'data-open': opens }, ...face(label(verb))),
  ];
  const menu = () => [opener(`thing ${ref}`, { class: 'shortcut', 'aria-label': `${label('options')}: ${name}` }, ...face(label('options')))];

  if (sort === 'creature') return attrib.includes('x') ? deed('talk') : menu();
  if (attrib.includes('t')) return attrib.includes('s') ? [] : deed('take');
  if (state && state !== 'open') return deed('open', sort !== 'door' && `thing ${ref}`);
  return hasLoot(subject) && !subject.corpse ? menu() : [];
}

/** @param {State} state */
const fixtures = ({ board, bank }) => [
  board.name !== '' && link('boards', { 'aria-haspopup': 'dialog' }, label('board'), ' ', badge(board.unread)),
  bank.here && link('bank', { 'aria-haspopup': 'dialog' }, label('bank')),
];

/**
 * @param {State} state
 * @param {Attributes} [attributes]
 */
const resumeButton = ({ parked, game }, attributes = {}) =>
  Boolean(game?.shared) && parked.adventures.length > 0 && link('parked', { 'aria-haspopup': 'dialog', ...attributes }, `${label('resume')}…`);

/**
 * What is worth doing here and now, the most pressing first.
 * @param {State} state
 */
function suggestions(state) {
  const here = oneOfEach(inRoom(state));
  const { resting, tired } = state.stance;
  return [
    here.some((one) => one.corpse && hasLoot(one)) && plainButton('loot', 'loot'),
    resting ? plainButton('stand', 'stand') : tired && plainButton('rest', 'rest'),
    state.shop.keepers.length > 0 && opener('wares', {}, label('shop')),
    canLearn(state) && opener('skills', {}, label('learn')),
    ...fixtures(state),
    ...here.flatMap(shortcut),
  ]
    .filter((button) => button !== false)
    .slice(0, MOST_SUGGESTIONS);
}

/** @param {State} state */
const hasSkills = ({ skills }) => skills.known.length + skills.unlearnt.length > 0;

/** @param {State} state */
export const barButtons = (state) => [
  ...suggestions(state),
  html('span', { class: 'gap' }),
  resumeButton(state, { class: 'roomy' }),
  plainButton('search', 'search', { class: 'roomy' }),
  plainButton('quests', 'quests', { class: 'roomy' }),
  plainButton('hint', 'hint', { class: 'fixed' }),
  opener('actions', { class: 'fixed' }, label('actions')),
];

/**
 * @param {State} state
 * @returns {Sheet}
 */
export function actionsSheet(state) {
  const { game, stance } = state;
  const buttons = [
    plainButton('look', 'look'),
    plainButton('search', 'search'),
    stance.resting ? plainButton('stand', 'stand') : plainButton('rest', 'rest'),
    opener('place', {}, label('tryHere')),
    plainButton('quests', 'quests'),
    opener('items', {}, label('items')),
    hasSkills(state) && opener('skills', {}, label('skills')),
    plainButton('score', 'hero'),
    plainButton(game && !game.shared ? `scores ${game.id}` : 'scores', 'scores'),
    autoButton(state),
    ...fixtures(state),
    state.parked.can_park && plainButton(unaliased('park'), 'park'),
    resumeButton(state),
  ];
  return { title: label('actions'), parts: [buttonRow(buttons)] };
}

/**
 * The room's own verbs, which are kept this far away so that they do not give a puzzle away.
 * @param {State} state
 * @returns {Sheet}
 */
export function placeSheet({ room, place }) {
  const own = place.verbs.map(({ verb, name }) => commandButton(verb, capitalised(name), {}, capitalised(name)));
  return { title: room?.name ?? '', parts: [buttonRow([...own, opener('phrase', {}, label('sayWord'))])] };
}
