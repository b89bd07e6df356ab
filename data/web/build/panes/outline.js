// The list of what a zone has, and the search of the whole world.

import { byId, inputById } from '../../dom.js';
import { announce } from '../../log.js';
import { button, el, select, show, signButton } from '../elements.js';
import { askToCreate } from '../jobs.js';
import { changeDetector, focusSoon, redraw } from '../redraw.js';
import { GAME, KINDS, counted, kindName } from '../words.js';

/** @import { NamedThing, Plan } from '../protocol.js' */
/** @import { Workspace } from '../workspace.js' */

const MOST_LISTED = 150;
const PAUSE_MS = 150;

/** @param {KeyboardEvent & {target: HTMLElement}} event A list is one stop for Tab, and the arrows move within it. */
function onListKey(event) {
  const entry = event.target.closest('li');
  const next = { ArrowDown: entry?.nextElementSibling, ArrowUp: entry?.previousElementSibling }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  next?.querySelector('button')?.focus();
}

export class Outline {
  #workspace;
  #search = inputById('search');
  /** @type {{count: number, found: NamedThing[]} | null} */
  #results = null;
  #needsLists = changeDetector();

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
    let timer = 0;
    this.#search.addEventListener('input', () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.#find(), PAUSE_MS);
    });
    this.#search.addEventListener('keydown', async ({ key }) => {
      if (key === 'ArrowDown') focusSoon('#things li button');
      if (key !== 'Enter') return;
      await this.#find();
      const first = this.#results?.found[0];
      if (first) this.#pick(first);
    });
  }

  /** @param {Plan} plan */
  render(plan) {
    const workspace = this.#workspace;
    const zones = [
      ['', 'No zone'],
      ...plan.zones.map(({ id, name, draft }) => [id, `${name || id}${draft ? ' (draft)' : ''}`]),
    ];
    const change = (/** @type {any} */ { target }) => workspace.openZone(target.value);
    show(
      byId('zones'),
      select(zones, { 'aria-label': 'Zone', value: workspace.place.zone ?? plan.zone, on: { change } }),
      signButton('+', 'New zone', () => askToCreate(workspace, 'zone')),
    );
    const unsaved = workspace.sheets.unsaved.filter(
      (sheet) => sheet !== workspace.sheet && sheet.drafts.some(({ state }) => state === 'waiting'),
    );
    const things = unsaved.map(({ thing }) => ({ ...thing, name: workspace.nameOf(thing) || 'World settings' }));
    show(
      byId('unsaved'),
      ...(things.length > 0 ? [el('h2', {}, 'Not saved'), this.#list(things, things.length, true)] : []),
    );
    if (this.#needsLists(plan, workspace.place.selection, this.#results)) this.#renderLists(plan);
  }

  /** @param {Plan} plan */
  #renderLists(plan) {
    if (this.#results) {
      const { count, found } = this.#results;
      show(byId('things'), el('h2', {}, `${count} found`), this.#list(found, count, true));
      return;
    }
    const settings = [
      { ...GAME, name: 'World settings' },
      ...(plan.zone ? [{ kind: 'zone', id: plan.zone, name: 'Zone settings' }] : []),
    ];
    const rooms = plan.rooms
      .filter(({ zone, tile }) => zone === plan.zone && !tile)
      .map(({ id, name }) => ({ kind: 'room', id, name }));
    show(
      byId('things'),
      this.#list(settings),
      ...Object.keys(KINDS).map((kind) =>
        this.#section(kind, kind === 'room' ? rooms : plan.things.filter((thing) => thing.kind === kind), plan.zone),
      ),
    );
  }

  /**
   * @param {string} kind
   * @param {NamedThing[]} things
   * @param {string} zone
   */
  #section(kind, things, zone) {
    const workspace = this.#workspace;
    const sorted = things.sort((one, other) =>
      (one.name || one.id).toLowerCase() < (other.name || other.id).toLowerCase() ? -1 : 1,
    );
    const summary = el('summary', {}, KINDS[kind].many, ' ', el('small', {}, String(things.length || '')));
    return el(
      'div',
      { class: 'kind', 'data-key': kind },
      el(
        'details',
        { open: kind === 'room' && things.length <= 12 },
        summary,
        this.#list(sorted.slice(0, MOST_LISTED), things.length),
      ),
      workspace.mayEdit(zone) && signButton('+', `New ${kindName(kind)}`, () => askToCreate(workspace, kind)),
    );
  }

  /**
   * @param {NamedThing[]} things
   * @param {number} [count] How many there are in all.
   * @param {boolean} [mixed] They are of different kinds.
   */
  #list(things, count = things.length, mixed = false) {
    const { selection } = this.#workspace.place;
    const current = things.find(({ kind, id }) => kind === selection?.kind && id === selection.id);
    const entries = things.map((thing) => {
      const text = el('span', {}, thing.name || thing.id, mixed && ' ', mixed && el('small', {}, kindName(thing.kind)));
      const properties = {
        'aria-current': thing === current && 'true',
        tabindex: thing === (current ?? things[0]) ? 0 : -1,
      };
      return el(
        'li',
        { 'data-key': `${thing.kind} ${thing.id}` },
        button(text, () => this.#pick(thing), properties),
      );
    });
    const rest =
      count > things.length && el('li', { class: 'empty' }, `Search for the other ${count - things.length}.`);
    return el('ul', { on: { keydown: onListKey } }, ...entries, rest);
  }

  /** @param {NamedThing} thing */
  async #pick({ kind, id }) {
    const wasSearch = this.#results !== null;
    this.#search.value = '';
    this.#results = null;
    await this.#workspace.select({ kind, id });
    if (wasSearch) focusSoon(kind === 'room' ? '#map' : '#inspector');
  }

  async #find() {
    const text = this.#search.value;
    const reply = text.trim() ? await this.#workspace.ask({ op: 'find', text }) : null;
    if (text !== this.#search.value) return;
    this.#results = reply?.ok ? { count: reply.count, found: reply.found } : null;
    if (this.#results) announce(counted(this.#results.count, 'result'));
    redraw();
  }
}
