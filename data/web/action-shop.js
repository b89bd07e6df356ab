// The two sides of a shop's counter. Both are null where there is no shop.

import { OFF, STAY, counted, deedButton, entry, orElse } from './action-buttons.js';
import { carried, isWorn, stacks } from './action-subjects.js';
import { html } from './dom.js';
import { label } from './labels.js';

/** @import { Sheet } from './action-buttons.js' */
/** @import { State } from './state.js' */

/**
 * @param {State} state
 * @param {'buy' | 'sell'} side
 * @param {Element[]} parts
 * @returns {Sheet | null}
 */
function counter({ shop, hero }, side, parts) {
  /** @type {(view: string, key: 'buy' | 'sell') => Element} */
  const tab = (view, key) => html('button', { type: 'button', 'data-swap': view, 'aria-pressed': String(key === side) }, label(key));
  if (shop.keepers.length === 0) return null;
  return {
    title: label('shop'),
    note: label('gold', { gold: hero?.gold ?? 0 }),
    tools: [tab('wares', 'buy'), tab('offers', 'sell')],
    parts,
  };
}

/**
 * @param {string} command
 * @param {'buy' | 'sell'} side
 * @param {string} name
 * @param {number} gold
 * @param {boolean} possible
 */
function priceButton(command, side, name, gold, possible) {
  const price = label('gold', { gold });
  return deedButton(command, label(side), `${name}, ${price}`, { class: 'price', ...(possible ? STAY : OFF) }, price);
}

/** @param {State} state */
export function waresSheet(state) {
  const purse = state.hero?.gold ?? 0;
  const lines = state.shop.wares.map(({ name, price, uses, details, suits }, index) => {
    const line = entry(name, [uses || details], priceButton(`buy #${index + 1}`, 'buy', name, price, price <= purse));
    line.toggleAttribute('data-faint', !suits);
    return line;
  });
  return counter(state, 'buy', orElse(lines, 'nothingOnSale'));
}

/** @param {State} state */
export function offersSheet(state) {
  const wanted = carried(state).filter(({ offer }) => offer > 0);
  wanted.sort((a, b) => Number(isWorn(a)) - Number(isWorn(b)));
  const lines = stacks(wanted).map(({ subject, count }) => {
    const { ref, name, uses, offer } = subject;
    return entry(counted(name, count), [isWorn(subject) && label('worn'), uses], priceButton(`sell ${ref}`, 'sell', name, offer, true));
  });
  return counter(state, 'sell', orElse(lines, 'nothingWanted'));
}
