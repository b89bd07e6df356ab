// The map pane: the drawing of the server's Map.View, its buttons and its legend.

import { byId, fill, focusCommandLine, html, setText, svg } from './dom.js';
import { label, pageLanguage } from './labels.js';
import { Camera } from './map-camera.js';
import { drawLegend } from './map-legend.js';
import { drawRooms } from './map-rooms.js';
import { drawTiles } from './map-tiles.js';

/** @import { Point } from './map-layout.js' */
/** @import { Direction, Room, State } from './state.js' */

/**
 * docs/maps.md defines these. Only a place that is in view has `marks`.
 * @typedef {Pick<Room, 'num' | 'name' | 'exits' | 'doors'> & {marks?: string, tile?: boolean}} MappedRoom
 * @typedef {Point & {ground: string, marks?: string, num?: number, name?: string, letter?: string,
 *   links?: Direction[]}} MappedTile
 * @typedef {{here: number, rooms?: MappedRoom[], tiles?: MappedTile[]}} MapView
 */

/**
 * @typedef {object} Drawing In pixels, before any zoom.
 * @property {'rooms' | 'tiles'} kind
 * @property {Element[]} parts
 * @property {Point[]} centres Of each room or tile.
 * @property {Point} hero
 * @property {Point} pitch From one room or tile to the next.
 */

const ICONS = {
  closer: 'M3 8H13M8 3V13',
  further: 'M3 8H13',
  legend: 'M2 4H4M7 4H14M2 8H4M7 8H14M2 12H4M7 12H14',
  enlarge: 'M2 6V2H6M10 2H14V6M14 10V14H10M6 14H2V10',
  shrink: 'M3 3L13 13M13 3L3 13',
};

/**
 * @param {keyof ICONS} name
 * @param {() => void} pressed
 */
function tool(name, pressed) {
  const icon = svg('svg', { viewBox: '0 0 16 16', 'aria-hidden': 'true' }, svg('path', { d: ICONS[name] }));
  const button = html('button', { type: 'button', class: `map-${name}-button` }, icon);
  button.addEventListener('click', pressed);
  return button;
}

export class MapPane {
  /** @type {MapView | null} */
  #known = null;
  /** @type {unknown[]} What the drawing was made from. */
  #drawn = [];
  #changed;

  #picture = svg('svg', { 'aria-hidden': 'true' });
  #view = html('div', { class: 'map-view', role: 'img', tabindex: 0 }, this.#picture);
  #camera = new Camera(this.#view, this.#picture);
  #legend = html('div', { class: 'map-legend', role: 'group', tabindex: 0, hidden: true });
  #tools = {
    mapShrink: tool('shrink', () => this.#dialog.close()),
    mapEnlarge: tool('enlarge', () => this.#enlarge()),
    mapCloser: tool('closer', () => this.#camera.zoom(1)),
    mapFurther: tool('further', () => this.#camera.zoom(-1)),
    mapLegend: tool('legend', () => this.#showLegend(this.#legend.hidden)),
  };
  #frame = html(
    'div',
    { class: 'map-frame' },
    this.#view,
    html('div', { class: 'map-tools' }, ...Object.values(this.#tools)),
    this.#legend,
  );
  #dialog = /** @type {HTMLDialogElement} */ (html('dialog', { id: 'large-map' }));

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    // The picture is the image; as one, the pane would hide its buttons from a screen reader.
    byId('map').removeAttribute('role');
    byId('map').append(this.#frame);
    document.body.append(this.#dialog);
    this.#showLegend(false);
    this.#dialog.addEventListener('close', () => this.#shrink());
    // A walk is told in the story, which the large map covers.
    this.#dialog.addEventListener('click', ({ target }) => {
      const walks = target instanceof Element && target.closest('[data-command]');
      if (walks || target === this.#dialog) this.#dialog.close();
    });
  }

  clear() {
    this.#known = null;
    this.#dialog.close();
    this.#showLegend(false);
  }

  /**
   * @param {string} name
   * @param {any} body
   */
  hear(name, body) {
    if (name !== 'Map.View') return;
    if (body.here !== this.#known?.here) this.#camera.findHero();
    this.#known = body;
    this.#changed();
  }

  /** @param {State} state */
  render(state) {
    const sources = [this.#known, state.room, state.vote, state.words, pageLanguage()];
    if (sources.every((source, index) => source === this.#drawn[index])) return;
    this.#drawn = sources;

    const room = state.room?.name ?? '';
    setText(byId('room-name'), room);
    this.#view.setAttribute('aria-label', label('mapOf', { room }));
    this.#dialog.setAttribute('aria-label', label('map'));
    this.#legend.setAttribute('aria-label', label('mapLegend'));
    for (const [key, button] of Object.entries(this.#tools)) {
      button.title = button.ariaLabel = label(/** @type {Parameters<typeof label>[0]} */ (key));
    }

    const { here = 0, rooms, tiles } = this.#known ?? {};
    const drawing = tiles ? drawTiles(tiles, here, state) : rooms ? drawRooms(rooms, here, state) : null;
    fill(this.#picture, drawing?.parts ?? []);
    fill(this.#legend, drawing ? drawLegend(drawing.kind) : []);
    this.#camera.show(drawing);
  }

  /** @param {boolean} shown */
  #showLegend(shown) {
    this.#legend.hidden = !shown;
    this.#tools.mapLegend.setAttribute('aria-expanded', String(shown));
  }

  #enlarge() {
    this.#dialog.append(this.#frame);
    this.#dialog.showModal();
    this.#showLegend(true);
    this.#camera.findHero();
  }

  #shrink() {
    byId('map').append(this.#frame);
    this.#showLegend(false);
    this.#camera.findHero();
    focusCommandLine();
  }
}
