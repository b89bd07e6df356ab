// What can be picked from a list: numbered choices and adventures.

import { byId, commandButton, fill, html } from './dom.js';

/** @import { State } from './state.js' */

/** @param {State} state */
export function renderOffers(state) {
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
