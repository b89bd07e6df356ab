// The note that follows a win, with its time and rank.

import { plainButton } from './action-buttons.js';
import { html } from './dom.js';
import { label } from './labels.js';

/** @typedef {{id: string, title: string, time: number, rank: number, best: number, hints?: number}} Score */

/** @param {Score} score */
export function victoryParts({ id, title, time, rank, best, hints }) {
  // A party is ranked by its best win, which need not be this one.
  const facts = [
    label('winTime', { time }),
    hints && label('winHints', { hints }),
    best < time && label('winBest', { time: best }),
    rank > 0 ? label('winRank', { rank }) : label('unranked'),
  ];
  return [
    html('p', {}, html('b', {}, label('won', { title })), html('span', {}, facts.filter(Boolean).join(' · '))),
    plainButton(`scores ${id}`, 'scores'),
    html('button', { type: 'button', class: 'sign', 'data-dismiss': true, 'aria-label': label('putAway') }, '×'),
  ];
}
