// The top of the page: which game, which hero, and how well they are.

import { byId, fill, gauge, html, setText } from './dom.js';
import { label } from './labels.js';

/** @import { State } from './state.js' */

/**
 * @param {'health' | 'mana'} kind
 * @param {number} value
 * @param {number} most
 */
const vital = (kind, value, most) =>
  html('p', { class: 'vital' }, html('span', {}, label(kind)), html('b', {}, `${value}/${most}`), gauge(value, most, kind));

/**
 * @param {State} state
 * @param {number} unread Lines of chat.
 */
export function renderMasthead({ hero, vitals, game, fight }, unread) {
  setText(byId('game-title'), game?.title ?? '');
  const title = [fight.yours && label('yourTurn'), game?.title, 'Rushlight'].filter(Boolean).join(' · ');
  document.title = unread > 0 ? `(${unread}) ${title}` : title;
  byId('register').hidden = !hero?.guest;
  byId('build').hidden = !hero || hero.role === 'player';
  if (!hero) {
    fill(byId('hero'), []);
    return;
  }
  const details = [
    hero.class,
    (hero.class || hero.level > 1) && label('level', { level: hero.level }),
    hero.gold > 0 && label('gold', { gold: hero.gold }),
  ];
  fill(byId('hero'), [
    html('p', { class: 'who' }, html('b', {}, hero.name), html('small', {}, details.filter(Boolean).join(' · '))),
    vital('health', vitals.hp, vitals.maxhp),
    vitals.maxmp > 0 && vital('mana', vitals.mp, vitals.maxmp),
  ]);
}
