// The skills that a hero has, and those still to be learnt.

import { OFF, STAY, buttonRow, deedButton, entry, opener, orElse } from './action-buttons.js';
import { inRoom, oneOfEach, players } from './action-subjects.js';
import { html } from './dom.js';
import { label } from './labels.js';

/** @import { Sheet } from './action-buttons.js' */
/** @import { Naming } from './action-subjects.js' */
/** @import { KnownSkill, Skill, State, UnlearntSkill } from './state.js' */

/** @param {Skill} skill */
const costOf = ({ cost, target }) => (target === 'passive' ? label('passive') : cost > 0 && label('manaCost', { mana: cost }));

/**
 * What stands between the hero and using a skill: its wait if it has one, or else its cost.
 * @param {KnownSkill} skill
 */
export const priceOf = (skill) => (skill.wait > 0 ? label('wait', { turns: skill.wait }) : costOf(skill));

/** @param {State} state */
export const canLearn = ({ skills }) => skills.unlearnt.some(({ ready }) => ready);

/**
 * @param {State} state
 * @param {Skill} skill
 * @returns {Naming[]} Empty if the skill takes no target.
 */
function targetsOf(state, { target }) {
  if (target === 'enemy') return oneOfEach(inRoom(state)).filter(({ sort, attrib }) => sort === 'creature' && !attrib.includes('x'));
  return target === 'ally' && state.hero ? [{ ref: 'me', name: state.hero.name }, ...players(state)] : [];
}

/**
 * @param {State} state
 * @param {KnownSkill} skill
 */
function knownEntry(state, skill) {
  const { id, name, summary, target, ready } = skill;
  const button =
    ready && targetsOf(state, skill).length > 1
      ? opener(`cast ${id}`, { 'aria-label': `${label('useOn')} ${name}` }, label('useOn'))
      : deedButton(`cast ${id}`, label('use'), name, ready ? {} : OFF);
  return entry(name, [priceOf(skill), summary], target !== 'passive' && button);
}

/**
 * @param {State} state
 * @param {UnlearntSkill} skill
 */
function unlearntEntry({ hero }, skill) {
  const { id, name, summary, branch, level, ready } = skill;
  const notes = [branch, level > (hero?.level ?? 0) && label('level', { level }), costOf(skill), summary];
  const line = entry(name, notes, ready && deedButton(`learn ${id}`, label('learn'), name, { class: 'primary', ...STAY }));
  line.toggleAttribute('data-faint', !ready);
  return line;
}

/**
 * What can be learnt now comes first.
 * @param {State} state
 * @returns {Sheet}
 */
export function skillsSheet(state) {
  const { points, known, unlearnt } = state.skills;
  /** @param {boolean} now */
  const toLearn = (now) => unlearnt.filter(({ ready }) => ready === now).map((skill) => unlearntEntry(state, skill));
  const later = toLearn(false);
  const parts = [
    ...toLearn(true),
    ...known.map((skill) => knownEntry(state, skill)),
    ...(later.length > 0 ? [html('h3', {}, label('later')), ...later] : []),
  ];
  return { title: label('skills'), note: unlearnt.length > 0 ? label('points', { points }) : '', parts: orElse(parts, 'noSkills') };
}

/**
 * Asks whom a skill is for.
 * @param {State} state
 * @param {string} id
 * @returns {Sheet | null}
 */
export function castSheet(state, id) {
  const skill = state.skills.known.find((one) => one.id === id);
  if (!skill) return null;
  const buttons = targetsOf(state, skill).map(({ ref, name }) => deedButton(`cast ${id} on ${ref}`, skill.name, name, {}, name));
  return { title: label('useDeed', { what: skill.name, other: '…' }), parts: [buttonRow(buttons)] };
}
