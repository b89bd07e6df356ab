// What is being edited: the world, its zone and the selection, kept in step with the server.

import { load, save } from '../storage.js';
import { readInherited } from './form/inherited.js';
import { Sheets } from './form/sheets.js';
import { redraw } from './redraw.js';
import { report } from './status.js';
import { GAME } from './words.js';

/** @import { Account, Details, Plan, Reply, Request, Room, Thing } from './protocol.js' */
/** @import { Requests } from './requests.js' */

/** @typedef {Thing & {way?: string}} Selection With `way`, it is that exit of a room. */

/**
 * Where a builder is in the editor, which outlasts a reload.
 * @typedef {object} Place
 * @property {string} world Empty for the list of worlds.
 * @property {string} [zone] If there is none, the server picks that of `room`.
 * @property {string} [room] The latest to have been selected.
 * @property {Selection} [selection]
 * @property {'map' | 'tiles' | 'source'} view
 * @property {string} [file] The one in the source view.
 */

export class Workspace {
  /** @type {Account | null} */
  account = null;
  /** @type {Place} */
  place = { world: '', view: 'map' };
  /** @type {Plan | null} */
  plan = null;
  /** @type {Map<string, Room>} Those of the plan. */
  rooms = new Map();
  /** The latest zone that was seen to have no rooms, and so is the likely one to dig into. */
  emptyZone = '';
  sheets = new Sheets(this);
  /** @type {(() => unknown)[]} Called when the files may have changed. */
  watchers = [];

  #requests;
  #stale = false;
  /** @type {Promise<void> | null} */
  #loading = null;

  /** @param {Requests} requests */
  constructor(requests) {
    this.#requests = requests;
  }

  /** The room that the map is about. */
  get room() {
    return this.rooms.get(this.place.room ?? '');
  }

  /** The selected exit of that room, while it has it. */
  get way() {
    const way = this.place.selection?.way;
    return way && this.room?.exits[way] ? way : undefined;
  }

  /** The form of the selection. */
  get sheet() {
    return this.plan?.world && this.place.selection && this.sheets.of(this.place.selection);
  }

  /** @param {string} zone */
  mayEdit(zone) {
    return (zone ? this.plan?.zones.find(({ id }) => id === zone) : this.plan?.world)?.may_edit ?? false;
  }

  /** @param {Thing} thing Its name is known only if it is in the zone. */
  nameOf({ kind, id }) {
    const known =
      kind === 'room' ? this.rooms.get(id) : this.plan?.things.find((one) => one.kind === kind && one.id === id);
    return known?.name || id;
  }

  /** @param {Request} request */
  ask(request) {
    return this.#requests.ask({ world: this.place.world, ...request });
  }

  /**
   * Asks, and reports the outcome.
   * @param {Request} request
   */
  async edit(request) {
    const reply = await this.ask(request);
    if (reply.message) report(reply.message, reply.ok ? 'done' : 'refused');
    return reply;
  }

  /**
   * Edits, and then selects what was made.
   * @param {Request} request
   */
  async make(request) {
    const reply = await this.edit(request);
    if (reply.ok) {
      await this.#loading;
      await this.select(reply.thing);
    }
    return reply;
  }

  /** @returns {Promise<Reply>} The list of worlds, or why there is none. */
  async listWorlds() {
    const reply = await this.ask({ op: 'worlds' });
    if (!reply.ok) return reply;
    const account = /** @type {Account & Reply} */ (reply);
    this.#requests.messageBytes = account.message_bytes;
    const isNew = account.name !== this.account?.name;
    this.account = account;
    if (isNew) {
      const kept = load('sessionStorage', `place.${account.name}`);
      this.#go(kept && (!account.only || kept.world === account.only) ? kept : { world: account.only, view: 'map' });
    }
    redraw();
    return reply;
  }

  /** Leaves nothing on show for whoever logs in next. */
  leave() {
    this.account = null;
    this.#go({ world: '', view: 'map' });
  }

  /** @param {string} world Empty goes back to the list. */
  openWorld(world) {
    const here = this.account?.here;
    report('');
    this.#go({ world, view: 'map', room: here?.world === world ? here.room : undefined });
    return this.refresh();
  }

  /** @param {string} zone */
  openZone(zone) {
    this.move({ zone, room: undefined, selection: undefined, view: 'map' });
    return this.refresh();
  }

  /** @param {Selection} selection */
  async select(selection) {
    const { kind, id } = selection;
    if (kind === 'zone' && id !== this.plan?.zone) return this.openZone(id);
    const { view } = this.place;
    this.sheet?.saveTyped();
    this.move({ selection, view: kind === 'level' ? 'tiles' : view === 'tiles' || kind === 'room' ? 'map' : view });
    if (kind !== 'room') return this.#loadSelection();
    const isShown = this.rooms.has(id) && this.rooms.get(id)?.zone === this.plan?.zone;
    this.move({ room: id, zone: isShown ? this.plan?.zone : undefined });
    return isShown ? this.#loadSelection() : this.refresh();
  }

  /** @param {Partial<Place>} changes */
  move(changes) {
    Object.assign(this.place, changes);
    if (this.account) save('sessionStorage', `place.${this.account.name}`, this.place);
    redraw();
  }

  /** Reads everything on show again. Calls that come during a reading share the next one. */
  refresh() {
    this.#stale = true;
    this.#loading ??= this.#load();
    return this.#loading;
  }

  /** @param {Place} place */
  #go(place) {
    this.place = place;
    this.plan = null;
    this.rooms = new Map();
    this.emptyZone = '';
    this.move({});
  }

  async #load() {
    try {
      while (this.#stale) {
        this.#stale = false;
        await (this.place.world ? this.#loadPlan() : this.listWorlds());
      }
    } finally {
      this.#loading = null;
    }
  }

  async #loadPlan() {
    const { world, zone, room } = this.place;
    const reply = await this.ask({ op: 'open', zone, room });
    if (world !== this.place.world || zone !== this.place.zone || reply.reason === 'offline') return;
    if (zone === undefined && room !== this.place.room) return;
    if (!reply.ok) {
      report(reply.message ?? '', 'refused');
      if (!this.plan && !this.account?.only) this.#go({ world: '', view: 'map' });
      return;
    }
    /** @type {Plan} */
    const plan = { zone: '', zones: [], things: [], rooms: [], .../** @type {any} */ (reply) };
    this.plan = plan;
    this.rooms = new Map(plan.rooms.map((one) => [one.id, one]));
    if (plan.rooms.length === 0) this.emptyZone = plan.zone;
    else if (this.emptyZone === plan.zone) this.emptyZone = '';
    this.move(plan.world ? { zone: plan.zone } : { view: 'source' });
    for (const watcher of this.watchers) watcher();
    if (plan.world) await this.#loadSelection();
  }

  /** What to select when nothing else is. */
  #fallback() {
    const own = this.plan?.rooms.filter(({ zone, tile }) => zone === this.plan?.zone && !tile) ?? [];
    const room =
      [this.place.room, this.plan?.world?.start].map((id) => own.find((one) => one.id === id)).find(Boolean) ?? own[0];
    if (room) return { kind: 'room', id: room.id };
    return this.plan?.zone ? { kind: 'zone', id: this.plan.zone } : GAME;
  }

  /** @returns {Promise<void>} */
  async #loadSelection() {
    const { selection } = this.place;
    const { sheet } = this;
    if (selection && sheet) {
      const reply = await this.ask({ op: 'get', kind: selection.kind, id: selection.id });
      if (reply.ok) sheet.update(/** @type {Details & Reply} */ (reply));
      else if (reply.reason !== 'offline') sheet.lose(reply.message ?? '');
      if (reply.ok) {
        sheet.inherited = await readInherited(this, sheet);
        redraw();
      }
      // What was typed into a thing that has since been deleted stays on show.
      if (reply.reason !== 'unknown' || sheet.drafts.length > 0 || selection !== this.place.selection) return;
    }
    const next = this.#fallback();
    if (next.kind === selection?.kind && next.id === selection.id) return;
    const { view, room } = this.place;
    this.move({ selection: next, room: next.kind === 'room' ? next.id : room, view: view === 'tiles' ? 'map' : view });
    await this.#loadSelection();
  }
}
