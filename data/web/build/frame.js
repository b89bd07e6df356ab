// The parts of the page around the panes: the header, the tabs, and the keys that work anywhere.

import { byId, setText } from '../dom.js';
import { button, show } from './elements.js';
import { showHelp } from './panes/help.js';
import { focusSoon, redraw } from './redraw.js';

/** @import { Workspace } from './workspace.js' */

const VIEWS = /** @type {const} */ ({ map: 'Map', tiles: 'Tiles', source: 'Source' });
const TRAYS = ['checks', 'play', 'changes'];

export class Frame {
  /** The pane that is open under the map, or empty. */
  tray = 'checks';
  #workspace;
  #save;

  /**
   * @param {Workspace} workspace
   * @param {() => void} save Saves whatever is being typed.
   */
  constructor(workspace, save) {
    this.#workspace = workspace;
    this.#save = save;
    for (const op of ['undo', 'redo']) byId(op).addEventListener('click', () => workspace.edit({ op }));
    for (const tray of TRAYS)
      byId(`${tray}-tab`).addEventListener('click', () => this.openTray(tray === this.tray ? '' : tray));
    byId('all-worlds').addEventListener('click', () => workspace.openWorld('').then(() => focusSoon('#worlds button')));
    byId('show-help').addEventListener('click', showHelp);
    document.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /** @param {string} tray */
  openTray(tray) {
    this.tray = tray;
    redraw();
  }

  /** @param {boolean} sourceUnsaved */
  render(sourceUnsaved) {
    const workspace = this.#workspace;
    const { place, plan, account } = workspace;
    const title = place.world && (plan?.world?.title ?? place.world);
    document.title = `${title || 'Build'} · Rushlight`;
    setText(byId('world-title'), title);
    byId('draft').hidden = !plan?.world?.draft;
    byId('all-worlds').hidden = byId('log-out').hidden = Boolean(account?.only);
    byId('outline').inert = !plan?.world;

    const views = /** @type {(keyof typeof VIEWS)[]} */ (Object.keys(VIEWS));
    const offered = views.filter(
      (view) => view === 'source' || (plan?.world && (view === 'map' || place.selection?.kind === 'level')),
    );
    const tabs = offered.map((view) => {
      const unsaved = view === 'source' && sourceUnsaved;
      const properties = {
        'data-key': view,
        'aria-pressed': String(view === place.view),
        'data-unsaved': unsaved,
        title: unsaved && 'Not saved',
      };
      return button(VIEWS[view], () => workspace.move({ view }), properties);
    });
    show(byId('views'), ...tabs);
    for (const part of document.querySelectorAll('[data-view]'))
      part.toggleAttribute('hidden', part.getAttribute('data-view') !== place.view);
    for (const tray of TRAYS) {
      byId(tray).hidden = tray !== this.tray;
      byId(`${tray}-tab`).setAttribute('aria-expanded', String(tray === this.tray));
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    if (event.defaultPrevented || !this.#workspace.plan || !(target instanceof Element) || target.closest('dialog'))
      return;
    const key = `${ctrlKey || metaKey ? 'ctrl ' : ''}${event.key.toLowerCase()}`;
    /** @param {string} op */
    const takeBack = (op) => () => this.#workspace.edit({ op });
    /** @type {Record<string, (() => unknown) | false>} */
    const actions = {
      'ctrl s': this.#save,
      escape: !target.closest('#code') && (() => focusSoon('[data-view]:not([hidden]) [role="application"]')),
      ...(!target.closest('input, textarea, #code') && {
        '/': () => focusSoon('#search'),
        '?': showHelp,
        'ctrl z': takeBack(shiftKey ? 'redo' : 'undo'),
        'ctrl y': takeBack('redo'),
      }),
    };
    const action = actions[key];
    if (!action) return;
    event.preventDefault();
    action();
  }
}
