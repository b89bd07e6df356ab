// The map of a zone, one floor at a time.

import { byId } from '../../dom.js';
import { announce } from '../../log.js';
import { askToDig } from '../digging.js';
import { button, el, select, show } from '../elements.js';
import { askToCreate } from '../jobs.js';
import { changeDetector, redraw } from '../redraw.js';
import { BOX, Chart, centreOf } from './chart.js';
import { describe, follow, setUpKeys } from './keys.js';
import { heroMark, linkMarks, roomMarks, routeMarks } from './marks.js';
import { setUpPointer } from './pointer.js';
import { Surface, toLatLng } from './surface.js';

/** @import { Plan, Room, Route } from '../protocol.js' */
/** @import { Workspace } from '../workspace.js' */

/** @param {number} floor */
const floorName = (floor) => (floor === 0 ? 'Ground floor' : `${Math.abs(floor)} ${floor > 0 ? 'up' : 'down'}`);

export class ZoneMap {
  #workspace;
  #surface = new Surface(byId('map'));
  #marks = L.layerGroup().addTo(this.#surface.map);
  #chart = new Chart(new Map(), 0);
  #floor = 0;
  /** The world that is drawn. */
  #world = '';
  /** @type {Room | undefined} The selected room, as it is drawn. */
  #room;
  #needsMarks = changeDetector();

  /**
   * @param {Workspace} workspace
   * @param {(room: string) => void} play
   */
  constructor(workspace, play) {
    this.#workspace = workspace;
    const { map } = this.#surface;
    setUpPointer(workspace, this.#surface, () => this.#chart);
    setUpKeys(workspace, map, play);
    map.on('zoomend', () => redraw());
    byId('zoom-in').addEventListener('click', () => map.zoomIn());
    byId('zoom-out').addEventListener('click', () => map.zoomOut());
    byId('zoom-fit').addEventListener('click', () => this.#fit());
  }

  /**
   * @param {Plan} plan
   * @param {Route | undefined} route
   */
  render(plan, route) {
    const { rooms } = this.#workspace;
    const floors = [...new Set(plan.rooms.map(({ floor }) => floor))].sort((one, other) => other - one);
    this.#surface.map.invalidateSize({ animate: false });
    this.#followRoom();
    if (!floors.includes(this.#floor)) this.#floor = floors[0] ?? 0;
    if (rooms !== this.#chart.all || this.#floor !== this.#chart.floor) {
      this.#chart = new Chart(rooms, this.#floor);
      const troubled = new Map(
        [...plan.problems]
          .sort((one, other) => Number(one.error) - Number(other.error))
          .map(({ room = '', error }) => [room, error]),
      );
      this.#surface.draw({ chart: this.#chart, zone: plan.zone, start: plan.world?.start ?? '', troubled });
    }
    this.#renderMarks(route);
    this.#renderFloors(floors);
    this.#renderEmpty(plan);
  }

  /** The server lays the zone out afresh after each edit, so the map moves to keep the selected room still. */
  #followRoom() {
    const { room, rooms, place } = this.#workspace;
    const { map } = this.#surface;
    const old = this.#world === place.world ? this.#room : undefined;
    if (!room || room === old) return;
    const anchor = rooms.get(old?.id ?? '');
    if (!old) map.setView(toLatLng(centreOf(room)), 0, { animate: false });
    else this.#surface.substitute(centreOf(old), centreOf(anchor?.floor === room.floor ? anchor : room));
    if (old?.id === room.id) {
      this.#floor += room.floor - old.floor;
    } else {
      this.#floor = room.floor;
      this.#surface.reveal(centreOf(room), { x: BOX.x / 2 + 36, y: BOX.y / 2 + 36 });
      if (old) announce(describe(room));
    }
    this.#world = place.world;
    this.#room = room;
  }

  /** @param {Route | undefined} route */
  #renderMarks(route) {
    const workspace = this.#workspace;
    const [surface, chart, { room, way }] = [this.#surface, this.#chart, workspace];
    const here = workspace.account?.here;
    const hero = here?.world === workspace.place.world ? chart.all.get(here.room) : undefined;
    if (!this.#needsMarks(chart, room, way, route, hero, surface.scale)) return;
    const layers = route ? routeMarks(surface, chart, route) : [];
    if (hero?.floor === chart.floor) layers.push(heroMark(hero));
    if (room?.floor === chart.floor) {
      /** @param {string} towards */
      const go = (towards) => {
        byId('map').focus();
        if (room.exits[towards]) follow(workspace, room, towards);
        else askToDig(workspace, room.id, towards);
      };
      layers.push(
        ...(way
          ? linkMarks(surface, chart, room, way)
          : roomMarks(surface, chart, room, workspace.mayEdit(room.zone), go)),
      );
    }
    this.#marks.clearLayers();
    for (const layer of layers) this.#marks.addLayer(layer);
  }

  /** @param {number[]} floors */
  #renderFloors(floors) {
    const change = (/** @type {any} */ { target }) => {
      this.#floor = Number(target.value);
      redraw(() => this.#fit());
    };
    const choices = floors.map((floor) => [String(floor), floorName(floor)]);
    show(
      byId('floors'),
      floors.length > 1 && select(choices, { 'aria-label': 'Floor', value: String(this.#floor), on: { change } }),
    );
  }

  /** @param {Plan} plan */
  #renderEmpty({ rooms, zone }) {
    const workspace = this.#workspace;
    const ways = el(
      'div',
      { class: 'buttons' },
      button('Dig in from another room', () => askToDig(workspace), { class: 'primary' }),
      button('Make a room on its own', () => askToCreate(workspace, 'room')),
    );
    byId('no-rooms').hidden = rooms.length > 0;
    show(byId('no-rooms'), el('p', {}, 'There are no rooms here yet.'), workspace.mayEdit(zone) && ways);
  }

  #fit() {
    const corners = this.#chart.rooms.map((room) => toLatLng(centreOf(room)));
    if (corners.length > 0)
      this.#surface.map.fitBounds(L.latLngBounds(corners), { padding: [70, 45], maxZoom: 0, animate: false });
  }
}
