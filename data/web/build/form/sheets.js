// Every form of a login, with its drafts kept in the tab until they are saved.

import { load, save } from '../../storage.js';
import { Sheet } from './sheet.js';

/** @import { Thing } from '../protocol.js' */
/** @import { Workspace } from '../workspace.js' */
/** @import { Draft } from './sheet.js' */

export class Sheets {
  #workspace;
  /** @type {Map<string, Map<string, Sheet>>} By account and world, and then by thing. */
  #shelves = new Map();

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
  }

  /** Those of the open world that have drafts. */
  get unsaved() {
    return [...this.#shelf().values()].filter(({ drafts }) => drafts.length > 0);
  }

  /**
   * @param {Thing} thing
   * @param {Draft[]} [drafts] For a sheet that is not yet open.
   */
  of({ kind, id }, drafts = []) {
    const shelf = this.#shelf();
    const [name, { world }] = [this.#name, this.#workspace.place];
    const keep = () => {
      const kept = [...shelf.values()].filter((one) => one.drafts.length > 0).map((one) => [one.thing, one.drafts]);
      save('sessionStorage', name, kept.length > 0 ? kept : null);
    };
    const sheet =
      shelf.get(`${kind} ${id}`) ??
      new Sheet({ kind, id }, drafts, (request) => this.#workspace.edit({ ...request, world }), keep);
    shelf.set(`${kind} ${id}`, sheet);
    return sheet;
  }

  get #name() {
    return `drafts.${this.#workspace.account?.name}.${this.#workspace.place.world}`;
  }

  #shelf() {
    const shelf = this.#shelves.get(this.#name) ?? /** @type {Map<string, Sheet>} */ (new Map());
    if (this.#shelves.has(this.#name)) return shelf;
    this.#shelves.set(this.#name, shelf);
    for (const [thing, drafts] of /** @type {[Thing, Draft[]][]} */ (load('sessionStorage', this.#name) ?? [])) {
      this.of(
        thing,
        drafts.map((draft) => ({ ...draft, state: 'waiting' })),
      );
    }
    return shelf;
  }
}
