// The map pane, which learns from each room that the server describes.

import { Atlas } from './atlas.js';
import { byId, fill, setText } from './dom.js';
import { label } from './labels.js';
import { drawSheet } from './map-drawing.js';
import { load, save } from './storage.js';
import { hasToken } from './token.js';

/** @import { Room, State } from './state.js' */

export class MapPane {
  #atlas = new Atlas((hasToken() && load('sessionStorage', 'atlas')) || []);
  /** @type {State['game']} */
  #game = null;
  /** @type {unknown[]} What the drawing was made from. */
  #drawn = [];
  #size = { width: 0, height: 0 };

  /** @param {() => void} resized */
  constructor(resized) {
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = contentRect;
      resized();
    }).observe(byId('map'));
    addEventListener('pagehide', () => this.#save());
  }

  clear() {
    this.#atlas = new Atlas();
    this.#game = null;
    this.#save();
  }

  /** The map is the player's, so is stored only beside their token. */
  #save() {
    save('sessionStorage', 'atlas', hasToken() ? this.#atlas.rooms : null);
  }

  /** @param {Room} room */
  enterRoom(room) {
    this.#atlas.visit(room);
  }

  /**
   * The next run of an adventure starts on a blank sheet, but a shared world is remembered.
   * @param {NonNullable<State['game']>} game
   */
  enterGame(game) {
    if (this.#game && !this.#game.shared && this.#game.id !== game.id) this.#atlas.forget(this.#game.title);
    this.#game = game;
  }

  /** @param {State} state */
  render(state) {
    const { room, vote, words } = state;
    const sources = [room, vote, words, this.#size];
    if (sources.every((source, index) => source === this.#drawn[index])) return;
    this.#drawn = sources;
    setText(byId('room-name'), room?.name ?? '');
    byId('map').setAttribute('aria-label', label('mapOf', { room: room?.name ?? '' }));
    fill(byId('map'), room && this.#size.width > 0 ? [drawSheet(this.#atlas.sheet(room.num), state, this.#size)] : []);
  }
}
