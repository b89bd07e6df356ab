// Leaflet, set up as a plain sheet that is drawn in squares, so that panning draws only what comes into view.

import { drawSquare } from './drawing.js';

/** @import { Point } from './chart.js' */
/** @import { Picture } from './drawing.js' */

const ZOOM_STEP = 1.25;
const SQUARE_PX = 256;

/** @param {number} zoom */
const scaleAt = (zoom) => ZOOM_STEP ** zoom;

/** @param {Point} point */
export const toLatLng = ({ x, y }) => L.latLng(-y, x);

/** @param {L.LatLng} place */
export const toPoint = ({ lat, lng }) => ({ x: lng, y: -lat });

export class Surface {
  /** @type {Picture | null} */
  #picture = null;
  /** @type {Map<HTMLElement, L.Coords>} */
  #squares = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    const crs = {
      ...L.CRS.Simple,
      scale: scaleAt,
      zoom: (/** @type {number} */ scale) => Math.log(scale) / Math.log(ZOOM_STEP),
    };
    const zooms = { minZoom: -11, maxZoom: 3 };
    const unwanted = {
      attributionControl: false,
      zoomControl: false,
      keyboard: false,
      doubleClickZoom: false,
      boxZoom: false,
    };
    const still = { zoomAnimation: false, fadeAnimation: false, inertia: false, trackResize: false };
    this.map = L.map(element, { crs, center: [0, 0], zoom: 0, preferCanvas: true, ...zooms, ...unwanted, ...still });
    this.map.createPane('beneath').style.zIndex = '100';
    /** For lines that pass under the rooms. */
    this.beneath = L.canvas({ pane: 'beneath', padding: 0.5 });

    const layer = L.gridLayer({ ...zooms, tileSize: SQUARE_PX, updateWhenIdle: false, updateInterval: 30 });
    Object.assign(layer, { createTile: (/** @type {L.Coords} */ coords) => this.#addSquare(coords) });
    layer.on('tileunload', ({ tile }) => this.#squares.delete(tile)).addTo(this.map);
    new ResizeObserver(() => element.clientWidth > 0 && this.map.invalidateSize({ animate: false })).observe(element);
  }

  get scale() {
    return scaleAt(this.map.getZoom());
  }

  /** @param {Picture} picture */
  draw(picture) {
    this.#picture = picture;
    for (const [canvas, coords] of this.#squares) this.#paint(/** @type {HTMLCanvasElement} */ (canvas), coords);
  }

  /**
   * Pans so that one point is where another was.
   * @param {Point} old
   * @param {Point} now
   */
  substitute(old, now) {
    const { scale } = this;
    this.map.panBy([(now.x - old.x) * scale, (now.y - old.y) * scale], { animate: false });
  }

  /**
   * Pans just far enough to show a point, or centres on it if it is far away.
   * @param {Point} point
   * @param {Point} around How much must show on each side of it.
   */
  reveal(point, around) {
    const { map } = this;
    const margin = L.point(around.x, around.y).multiplyBy(this.scale);
    const spot = map.latLngToContainerPoint(toLatLng(point));
    const far = map.getSize().subtract(margin);
    /** @param {'x' | 'y'} axis */
    const excess = (axis) => Math.min(spot[axis] - margin[axis], 0) + Math.max(spot[axis] - far[axis], 0);
    const isDistant = Math.hypot(excess('x'), excess('y')) > 3 * margin.x;
    map.panBy(isDistant ? spot.subtract(map.getSize().divideBy(2)) : [excess('x'), excess('y')], { animate: false });
  }

  /** @param {L.Coords} coords */
  #addSquare(coords) {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = Math.round(SQUARE_PX * devicePixelRatio);
    this.#squares.set(canvas, coords);
    this.#paint(canvas, coords);
    return canvas;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {L.Coords} coords
   */
  #paint(canvas, { x, y, z }) {
    const pen = canvas.getContext('2d');
    if (!pen || !this.#picture) return;
    const scale = scaleAt(z);
    const size = SQUARE_PX / scale;
    const density = canvas.width / size;
    pen.setTransform(density, 0, 0, density, -x * canvas.width, -y * canvas.width);
    pen.clearRect(x * size, y * size, size, size);
    drawSquare(pen, this.#picture, { left: x * size, top: y * size, size, scale });
  }
}
