// What can be picked with a click: exits, numbered choices and adventures.

import { DIRECTIONS, directionName, waysOut } from './directions.js';
import { byId, commandButton, fill, html } from './dom.js';
import { label } from './labels.js';

/** @import { Direction, State } from './state.js' */

/**
 * @param {State} state
 * @param {Direction} way
 */
function exitButton(state, way) {
  const name = directionName(state, way);
  const door = state.room?.doors[way];
  const votes = Object.values(state.vote.votes).filter((vote) => vote === way).length;
  return commandButton(
    DIRECTIONS[way].command,
    name,
    { 'data-voted': votes > 0 },
    html('span', { class: 'arrow', 'aria-hidden': 'true' }, DIRECTIONS[way].arrow),
    name,
    door !== undefined && html('small', {}, label(door)),
    votes > 0 && html('span', { class: 'ballot' }, label('votes', { votes, needed: state.vote.needed })),
  );
}

/** @param {State} state */
export function renderOffers(state) {
  const ways = state.room && state.fight.order.length === 0 ? waysOut(state.room) : [];
  fill(byId('exits'), ways.map((way) => exitButton(state, way)));

  fill(
    byId('choices'),
    state.question.choices.map((text, index) => {
      const number = String(index + 1);
      return commandButton(number, number, {}, html('b', {}, number), html('span', {}, text));
    }),
  );

  const { adventures } = state.offer;
  fill(
    byId('adventure-list'),
    adventures.map(({ id, title, summary }) =>
      commandButton(`play ${id}`, title, {}, html('b', {}, title), html('span', {}, summary)),
    ),
  );
  byId('adventures').hidden = adventures.length === 0;
}
