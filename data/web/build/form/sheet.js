// One thing's form: its value as saved, and the drafts laid over it until the server accepts them.

import { redraw } from '../redraw.js';
import { elementsOf, hasBlank, same, startsWith, stepsOf, valueAt, withValue } from './values.js';

/** @import { Details, Reply, Request, Thing } from '../protocol.js' */
/** @import { Path } from './values.js' */

/**
 * No draft of a sheet lies within another.
 * @typedef {object} Draft
 * @property {Path} path
 * @property {any} value Undefined asks for a removal, which does not show until it is accepted.
 * @property {any} seen What was saved there when the draft began.
 * @property {'typing' | 'waiting' | 'sending'} state
 * @property {Reply} [refusal]
 */

/** @param {Pick<Draft, 'path' | 'seen'>} draft */
const appends = ({ path, seen }) => typeof path.at(-1) === 'number' && seen === undefined;

/** @param {Draft} draft */
export const isUnfinished = ({ value, seen }) => hasBlank(value) && !hasBlank(seen);

export class Sheet {
  /** @type {Details | null} */
  details = null;
  /** @type {Record<string, any>} What it takes through `like` unless it sets its own, by key in lower case. */
  inherited = {};
  /** Why the thing cannot be shown. */
  missing = '';
  /** @type {Map<string, boolean>} Whether each group of the form is folded away, by its path as JSON. */
  folds = new Map();
  #edit;
  #keep;
  #sending = Promise.resolve();

  /**
   * @param {Thing} thing
   * @param {Draft[]} drafts
   * @param {(request: Request) => Promise<Reply>} edit
   * @param {() => void} keep Called when the drafts change.
   */
  constructor(thing, drafts, edit, keep) {
    this.thing = thing;
    this.drafts = drafts;
    this.#edit = edit;
    this.#keep = keep;
  }

  get saved() {
    return this.details?.value;
  }

  /** What the form shows. */
  get value() {
    const shown = this.drafts.filter((draft) => draft.value !== undefined && !this.isStray(draft));
    return shown.reduce((value, draft) => withValue(value, draft.path, draft.value), this.saved);
  }

  /** @param {Path} path Only whole keys of the thing are inherited. */
  inheritedAt(path) {
    return path.length === 1 ? valueAt(this.inherited, [String(path[0]).toLowerCase()]) : undefined;
  }

  /** @param {Draft} draft Whether what it was part of has gone. */
  isStray({ path, seen }) {
    return (
      valueAt(this.saved, typeof path.at(-1) === 'number' && seen !== undefined ? path : path.slice(0, -1)) ===
      undefined
    );
  }

  /** @param {Path} path */
  draftAround(path) {
    return this.drafts.find((draft) => startsWith(path, draft.path));
  }

  /** @param {Details} details */
  update(details) {
    this.details = details;
    this.missing = '';
    for (const draft of this.drafts.filter(
      ({ refusal, state }) => refusal?.reason === 'offline' && state === 'waiting',
    )) {
      // The server may have saved it just before the connection dropped.
      if (same(valueAt(this.saved, draft.path), draft.value)) this.discard(draft);
      else this.save(draft.path, true);
    }
    this.#changed();
  }

  /** @param {string} why */
  lose(why) {
    this.details = null;
    this.missing = why;
    redraw();
  }

  /**
   * Changes what the form shows, and sends nothing.
   * @param {Path} path
   * @param {any} value
   * @param {Draft['state']} [state]
   */
  put(path, value, state = 'typing') {
    let draft = this.draftAround(path);
    if (!draft || draft.value === undefined) {
      this.drafts = this.drafts.filter((other) => other !== draft && !startsWith(other.path, path));
      draft = { path, value, seen: valueAt(this.saved, path), state };
      this.drafts.push(draft);
    }
    draft.value = withValue(draft.value, path.slice(draft.path.length), value);
    draft.state = state;
    if (draft.value === undefined && draft.seen === undefined) this.discard(draft);
    this.#changed();
  }

  /**
   * @param {Path} path
   * @param {any} value
   */
  set(path, value) {
    this.put(path, value);
    this.save(path);
  }

  /**
   * Sends the draft that holds this path, if it has been changed and has no blanks.
   * @param {Path} path
   * @param {boolean} [regardless] Sends it anyway.
   */
  save(path, regardless = false) {
    const draft = this.draftAround(path);
    if (!draft || !(regardless || draft.state === 'typing')) return;
    draft.state = regardless || !isUnfinished(draft) ? 'sending' : 'waiting';
    if (draft.state === 'sending') this.#sending = this.#sending.then(() => this.#send(draft));
    this.#changed();
  }

  saveTyped() {
    for (const { path } of this.drafts) this.save(path);
  }

  /** @param {Draft} draft Replaces what someone else has put there. */
  insist(draft) {
    draft.seen = valueAt(this.saved, draft.path);
    this.save(draft.path, true);
  }

  /** @param {Draft} draft */
  discard(draft) {
    this.drafts = this.drafts.filter((other) => other !== draft);
    this.#changed();
  }

  /** @param {Draft} draft */
  async #send(draft) {
    if (!this.drafts.includes(draft) || draft.state !== 'sending') return;
    if (same(draft.value, draft.seen)) {
      this.discard(draft);
      return;
    }
    // Two keys may be wrong apart and right together, as a condition's `quest` and `is` are.
    const partners = this.drafts.filter(
      (other) => other !== draft && other.refusal?.reason === 'would_not_load' && other.path[0] === draft.path[0],
    );
    if (partners.length > 0 && (await this.#submit([draft, ...partners])).ok) return;
    const reply = await this.#submit([draft]);
    if (reply.ok) return;
    draft.refusal = reply;
    if (draft.state === 'sending') draft.state = 'waiting';
    this.#changed();
  }

  /** @param {Draft[]} drafts They go as one edit, of the least that holds them all. */
  async #submit(drafts) {
    const sent = drafts.map((draft) => ({ ...draft }));
    const { path, value, seen } = sent.length === 1 ? sent[0] : this.#joined(sent);
    const reply = await this.#edit(this.#request(path, value, seen));
    if (!reply.ok) return reply;
    if (this.details) this.details.value = withValue(this.saved, path, value);
    for (const [index, draft] of drafts.entries()) {
      // More may have been typed meanwhile.
      Object.assign(draft, { seen: sent[index].value, refusal: undefined });
      if (draft.value === draft.seen) this.discard(draft);
    }
    if (value === undefined) this.#closeGap(path);
    return reply;
  }

  /** @param {Draft[]} drafts */
  #joined(drafts) {
    let path = drafts[0].path;
    while (!drafts.every((draft) => startsWith(draft.path, path))) path = path.slice(0, -1);
    /** @param {'value' | 'seen'} side */
    const merged = (side) =>
      valueAt(
        drafts.reduce((all, draft) => withValue(all, draft.path, draft[side]), this.saved),
        path,
      );
    return { path, value: merged('value'), seen: merged('seen') };
  }

  /**
   * @param {Path} path
   * @param {any} value
   * @param {any} seen
   * @returns {Request}
   */
  #request(path, value, seen) {
    const keys = stepsOf(path);
    const change = appends({ path, seen })
      ? { keys: [...keys.slice(0, -1), '+'], value }
      : { keys, value, seen: { value: seen } };
    const { kind, id } = this.thing;
    if (kind !== 'room' || keys[0].toLowerCase() !== 'exits' || keys.length < 3)
      return { op: 'set', kind, id, ...change };
    return { op: 'door', room: id, direction: keys[1].toLowerCase(), ...change, keys: change.keys.slice(2) };
  }

  /** @param {Path} removed Drafts further down the same list move up. */
  #closeGap(removed) {
    const depth = removed.length - 1;
    for (const { path } of this.drafts) {
      const [own, gone] = [path[depth], removed[depth]];
      if (typeof own === 'number' && own > Number(gone) && startsWith(path, removed.slice(0, -1)))
        path[depth] = own - 1;
    }
    this.#changed();
  }

  #changed() {
    // A new entry stays at the end of its list, however others change the list.
    const added = this.drafts.filter((draft) => appends(draft) && !this.isStray(draft));
    for (const [index, draft] of added.entries()) {
      const list = draft.path.slice(0, -1);
      const earlier = added.slice(0, index).filter(({ path }) => same(path.slice(0, -1), list));
      draft.path = [...list, elementsOf(valueAt(this.saved, list)).length + earlier.length];
    }
    this.#keep();
    redraw();
  }
}
