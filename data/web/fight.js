// The order of turns in a fight.

import { byId, commandButton, fill, gauge, html, setText } from './dom.js';
import { label } from './labels.js';

/** @import { Fighter, State } from './state.js' */

/** @param {Fighter} fighter */
const card = ({ name, hp, maxhp, initiative, foe, acting }) =>
  html(
    'li',
    { class: 'fighter', 'data-foe': foe, 'aria-current': acting && 'step' },
    html('span', { class: 'initiative', title: label('initiative') }, String(initiative)),
    html('b', { class: 'name' }, name),
    maxhp > 0 && html('span', { class: 'figures' }, `${hp}/${maxhp}`),
    maxhp > 0 && gauge(hp, maxhp, foe ? 'foe' : 'health'),
  );

/** @param {State} state */
export function renderFight({ fight: { round, turn, yours, order } }) {
  const fighting = order.length > 0;
  const whose = yours ? label('yourTurn') : turn && label('theirTurn', { name: turn });
  setText(byId('round'), [label('round', { round }), whose].filter(Boolean).join(' · '));
  fill(byId('order'), order.map(card));
  fill(byId('tactics'), [
    fighting && commandButton('attack', label('attack'), { class: 'primary' }, label('attack')),
    fighting && commandButton('flee', label('flee'), {}, label('flee')),
  ]);
  byId('fight').toggleAttribute('data-yours', yours);
  byId('fight').hidden = !fighting;
}
