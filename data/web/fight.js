// A fight: the order of turns, whom the player aims at, and what they can do on their turn.

import { OFF, autoButton, capitalised, opener, plainButton } from './action-buttons.js';
import { priceOf } from './action-skills.js';
import { byId, commandButton, fill, gauge, html, setText } from './dom.js';
import { label } from './labels.js';

/** @import { Fighter, KnownSkill, State } from './state.js' */

/** More than this would crowd out the story, so they go into the Skills sheet. */
const MOST_SKILL_BUTTONS = 5;

/** The fighters that the player has picked. With none, the server chooses. */
const aim = { foe: '', friend: '' };

/**
 * What a command calls a fighter.
 * @param {Fighter} fighter
 */
const refOf = ({ id, name }) => (id ? `#${id}` : name);

/** @param {Fighter} fighter */
const sideOf = ({ foe }) => (foe ? 'foe' : 'friend');

/**
 * Picks the fighter on a card, or lets them go if they were picked.
 * @param {Element} card
 */
export function takeAim(card) {
  const side = card.hasAttribute('data-foe') ? 'foe' : 'friend';
  const ref = card.getAttribute('data-aim') ?? '';
  aim[side] = aim[side] === ref ? '' : ref;
}

/**
 * False for someone who is only watching a fight.
 * @param {State} state
 */
export const isFighting = ({ fight, hero }) => fight.order.some(({ id, name }) => !id && name === hero?.name);

/**
 * @param {State} state
 * @param {Fighter} fighter
 */
function fighterCard({ fight, skills }, fighter) {
  const { name, hp, maxhp, initiative, foe, acting } = fighter;
  const isChoice =
    fight.order.filter((one) => one.foe === foe).length > 1 && (foe || skills.known.some(({ target }) => target === 'ally'));
  const ref = refOf(fighter);
  const asButton = isChoice && { type: 'button', 'data-aim': ref, 'aria-pressed': String(aim[sideOf(fighter)] === ref) };
  const card = html(
    isChoice ? 'button' : 'div',
    { class: 'fighter', 'data-foe': foe, 'aria-current': acting && 'step', ...asButton },
    html('span', { class: 'initiative', title: label('initiative') }, String(initiative)),
    html('b', { class: 'name' }, name),
    maxhp > 0 && html('span', { class: 'figures' }, `${hp}/${maxhp}`),
    maxhp > 0 && gauge(hp, maxhp, foe ? 'foe' : 'health'),
  );
  return html('li', {}, card);
}

/**
 * @param {KnownSkill} skill
 * @param {Partial<Record<'foe' | 'friend', Fighter>>} targets
 */
function skillButton(skill, { foe, friend }) {
  const target = skill.target === 'enemy' ? foe : skill.target === 'ally' ? friend : undefined;
  const name = capitalised(skill.name);
  return commandButton(
    target ? `cast ${skill.id} on ${refOf(target)}` : `cast ${skill.id}`,
    target ? `${name}: ${target.name}` : name,
    { class: 'skill', title: skill.summary, ...(skill.ready ? {} : OFF) },
    html('span', {}, name),
    html('small', {}, priceOf(skill)),
  );
}

/** @param {State} state */
function tactics(state) {
  const [foe, friend] = [aim.foe, aim.friend].map((ref) => state.fight.order.find((one) => refOf(one) === ref));
  const skills = state.skills.known.filter(({ target }) => target !== 'passive');
  const attack = label('attack');
  const blows = [
    commandButton(foe ? `attack ${refOf(foe)}` : 'attack', foe ? `${attack}: ${foe.name}` : attack, { class: 'primary' }, attack),
    ...skills.slice(0, MOST_SKILL_BUTTONS).map((skill) => skillButton(skill, { foe, friend })),
    skills.length > MOST_SKILL_BUTTONS && opener('skills', {}, label('skills')),
    opener('items', {}, label('items')),
  ];
  // Flee stands apart from the buttons that are pressed again and again.
  return [html('div', { class: 'blows' }, ...blows), html('div', { class: 'ways-out' }, autoButton(state), plainButton('flee', 'flee'))];
}

/** @param {State} state */
export function renderFight(state) {
  const { round, turn, yours, order } = state.fight;
  const fighting = order.length > 0;
  if (!fighting) aim.foe = aim.friend = '';
  const whose = yours ? label('yourTurn') : turn && label('theirTurn', { name: turn });
  setText(byId('round'), [round > 0 && label('round', { round }), whose].filter(Boolean).join(' · '));
  fill(byId('order'), order.map((fighter) => fighterCard(state, fighter)));
  fill(byId('tactics'), fighting ? tactics(state) : []);
  byId('fight').toggleAttribute('data-yours', yours);
  byId('fight').hidden = !fighting;
}
