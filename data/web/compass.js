// The exits. Each direction has a place of its own, whether or not the room has a way there.

import { DIRECTIONS, directionName } from './directions.js';
import { byId, commandButton, fill, html } from './dom.js';
import { isFighting } from './fight.js';
import { label } from './labels.js';

/** @import { Direction, State } from './state.js' */

/** @type {Direction[]} In reading order. compass.css places them. */
const POINTS = ['nw', 'n', 'ne', 'w', 'e', 'sw', 's', 'se', 'u', 'd'];

/**
 * @param {State} state
 * @param {Direction} way
 */
function point(state, way) {
  const { room, vote } = state;
  const arrow = html('span', { class: 'arrow', 'aria-hidden': 'true' }, DIRECTIONS[way].arrow);
  if (!room || !(way in room.exits) || isFighting(state)) return html('span', { 'data-way': way }, arrow);

  const name = directionName(state, way);
  const door = room.doors[way];
  const votes = Object.values(vote.votes).filter((cast) => cast === way).length;
  return commandButton(
    DIRECTIONS[way].command,
    name,
    { 'data-way': way, 'data-door': door, 'data-voted': votes > 0, title: door ? `${name}, ${label(door)}` : name },
    arrow,
    html('span', { class: 'name' }, name),
    door !== undefined && html('small', {}, label(door)),
    votes > 0 && html('span', { class: 'ballot' }, label('votes', { votes, needed: vote.needed })),
  );
}

/** @param {State} state */
export function renderCompass(state) {
  fill(byId('exits'), POINTS.map((way) => point(state, way)));
}
