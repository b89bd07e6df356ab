// Play without a keyboard: the bar, the sheet that opens in its place, and the note of a win.
//
// A sheet is drawn afresh from the state, like any pane, and closes when what it is about has gone.
// main.js sends a button's `data-command`. These attributes say what else a button does:
//   data-open     opens a sheet; from within a sheet, Back returns to that one
//   data-swap     puts another sheet in the place of this one
//   data-stay     leaves the sheet open after the command

import { actionsSheet, barButtons, placeSheet } from './action-bar.js';
import { fillSheet, giftSheet, giveToSheet, itemsSheet, putInSheet, thingSheet, useOnSheet } from './action-menus.js';
import { offersSheet, waresSheet } from './action-shop.js';
import { castSheet, skillsSheet } from './action-skills.js';
import { victoryParts } from './action-victory.js';
import { phraseSheet, wordsSheet } from './action-words.js';
import { byId, fill, focusCommandLine, html } from './dom.js';
import { openDrawer } from './drawers.js';
import { isFighting, takeAim } from './fight.js';
import { label } from './labels.js';

/** @import { Sheet } from './action-buttons.js' */
/** @import { Score } from './action-victory.js' */
/** @import { Session } from './session.js' */
/** @import { State } from './state.js' */

/** @type {Record<string, (state: State, argument: string) => Sheet | null>} */
const SHEETS = {
  actions: actionsSheet,
  place: placeSheet,
  phrase: phraseSheet,
  words: wordsSheet,
  thing: thingSheet,
  useOn: useOnSheet,
  giveTo: giveToSheet,
  putIn: putInSheet,
  gift: giftSheet,
  fill: fillSheet,
  items: itemsSheet,
  wares: waresSheet,
  offers: offersSheet,
  skills: skillsSheet,
  cast: castSheet,
};

/**
 * @param {State} state
 * @param {string} view
 */
function sheetFor(state, view) {
  const [name, ...words] = view.split(' ');
  return SHEETS[name](state, words.join(' '));
}

export class Actions {
  #session;
  #changed;
  #victory = html('div', { id: 'victory', role: 'status' });
  #bar = html('div', { id: 'bar', role: 'group' });
  #head = html('div', { id: 'sheet-head' });
  #body = html('div', { id: 'sheet-body' });
  #sheet = html('section', { id: 'sheet', hidden: true, tabindex: -1, 'aria-labelledby': 'sheet-title' }, this.#head, this.#body);

  /** @type {string[]} The sheet on show is the last. */
  #views = [];
  /** The view that was last drawn. */
  #drawn = '';
  /** Where the hero was, and whether fighting, when the sheet was last drawn. */
  #situation = '';
  /** @type {Score | null} */
  #score = null;

  /**
   * @param {Session} session
   * @param {() => void} changed
   */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
    byId('fight').before(this.#victory);
    byId('exits').before(this.#bar);
    byId('command-line').before(this.#sheet);
    document.addEventListener('click', ({ target }) => {
      const button = target instanceof Element && target.closest('button');
      if (button) this.#press(button);
    });
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && this.#show([]));
  }

  /**
   * @param {string} name
   * @param {any} body
   */
  hear(name, body) {
    if (name === 'Play.Score') this.#score = body;
    else if (name === 'Game.Info' && !body.shared) this.#score = null;
    // A sheet would cover the replies.
    else if (name === 'Game.Choices' && body.choices.length > 0) this.#views = [];
  }

  clear() {
    this.#views = [];
    this.#score = null;
  }

  /** @param {State} state */
  render(state) {
    const situation = `${state.room?.num} ${isFighting(state)}`;
    if (situation !== this.#situation) this.#views = [];
    this.#situation = situation;

    this.#renderSheet(state);
    this.#bar.setAttribute('aria-label', label('actions'));
    fill(this.#bar, state.hero && !isFighting(state) ? barButtons(state) : []);
    fill(this.#victory, this.#score ? victoryParts(this.#score) : []);
  }

  /** @param {HTMLButtonElement} button */
  #press(button) {
    const { open, swap, command } = button.dataset;
    const inSheet = this.#sheet.contains(button);
    if (open) openDrawer('');

    if (open) this.#show(inSheet ? [...this.#views, open] : [open]);
    else if (swap) this.#show([...this.#views.slice(0, -1), swap]);
    else if (button.id === 'sheet-back') this.#show(this.#views.slice(0, -1));
    else if (button.id === 'sheet-close' || button.matches('[data-drawer], [data-section]')) this.#show([]);
    else if (inSheet && command && this.#session.playing && !button.hasAttribute('data-stay')) this.#show([]);
    else if (button.hasAttribute('data-dismiss')) this.#dismissVictory();
    else if (button.hasAttribute('data-aim')) this.#aim(button);
  }

  /** @param {string[]} views */
  #show(views) {
    this.#views = views;
    this.#changed();
  }

  #dismissVictory() {
    this.#score = null;
    this.#changed();
  }

  /** @param {Element} card */
  #aim(card) {
    takeAim(card);
    this.#changed();
  }

  /** @param {State} state */
  #renderSheet(state) {
    const sheet = this.#views.length > 0 ? sheetFor(state, this.#views.at(-1) ?? '') : null;
    if (!sheet) this.#views = [];
    const view = this.#views.at(-1) ?? '';
    const hadFocus = this.#sheet.contains(document.activeElement);

    fill(this.#head, sheet ? this.#heading(sheet) : []);
    fill(this.#body, sheet?.parts ?? []);
    this.#sheet.toggleAttribute('hidden', !sheet);
    if (view === this.#drawn) return;
    this.#drawn = view;
    this.#body.scrollTop = 0;
    if (sheet) this.#sheet.focus({ preventScroll: true });
    else if (hadFocus) focusCommandLine();
  }

  /** @param {Sheet} sheet */
  #heading({ title, note = '', tools = [] }) {
    /** @type {(id: string, name: string, sign: string) => Element} */
    const signButton = (id, name, sign) => html('button', { type: 'button', id, class: 'sign', 'aria-label': name }, sign);
    return [
      this.#views.length > 1 && signButton('sheet-back', label('back'), '‹'),
      html('p', {}, html('b', { id: 'sheet-title' }, title), html('small', {}, note)),
      ...tools,
      signButton('sheet-close', label('putAway'), '×'),
    ];
  }
}
