// Chooses the part of a drawing that is shown. It follows the hero, and can be dragged and zoomed.

/** @import { Drawing } from './map.js' */
/** @import { Point } from './map-layout.js' */

const ZOOMS = [0.3, 0.45, 0.67, 1, 1.4];
const USUAL_ZOOM = ZOOMS.indexOf(1);
/** On a touch screen, or in a wide view, no tile is smaller than this until the player zooms out. */
const FINGER = 44;
const WIDE = 900;
/** A press that strays no further than this is still a tap. */
const SLIP = 8;
/** @type {Record<string, Point>} */
const ARROW_KEYS = {
  ArrowLeft: { x: -60, y: 0 },
  ArrowRight: { x: 60, y: 0 },
  ArrowUp: { x: 0, y: -60 },
  ArrowDown: { x: 0, y: 60 },
};

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Camera {
  #picture;
  #size = { x: 0, y: 0 };
  /** @type {Drawing | null} */
  #drawing = null;
  #zooms = { rooms: USUAL_ZOOM, tiles: USUAL_ZOOM };
  /** @type {Point | null} Where the player has moved the middle of the view to. */
  #moved = null;

  /**
   * @param {HTMLElement} view
   * @param {Element} picture The SVG that fills it.
   */
  constructor(view, picture) {
    this.#picture = picture;
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = { x: contentRect.width, y: contentRect.height };
      this.#aim();
    }).observe(view);
    this.#followDrags(view);
    view.addEventListener('keydown', (event) => {
      if (!Object.hasOwn(ARROW_KEYS, event.key)) return;
      event.preventDefault();
      this.#pan(ARROW_KEYS[event.key]);
    });
  }

  /** @param {Drawing | null} drawing */
  show(drawing) {
    this.#drawing = drawing;
    this.#aim();
  }

  findHero() {
    this.#moved = null;
    this.#aim();
  }

  /** @param {1 | -1} steps */
  zoom(steps) {
    const kind = this.#drawing?.kind ?? 'rooms';
    this.#zooms[kind] = clamp(this.#zooms[kind] + steps, 0, ZOOMS.length - 1);
    this.#aim();
  }

  /** @param {HTMLElement} view */
  #followDrags(view) {
    /** @type {Point | null} */
    let last = null;
    let dragged = false;
    view.addEventListener('pointerdown', ({ isPrimary, button, x, y }) => {
      last = isPrimary && button === 0 ? { x, y } : null;
      dragged = false;
    });
    view.addEventListener('pointermove', ({ buttons, pointerId, x, y }) => {
      if (buttons === 0) last = null;
      if (!last || (!dragged && Math.hypot(x - last.x, y - last.y) < SLIP)) return;
      dragged = true;
      view.setPointerCapture(pointerId);
      this.#pan({ x: last.x - x, y: last.y - y });
      last = { x, y };
    });
    // The end of a drag must not send the hero anywhere.
    view.addEventListener('click', (event) => dragged && event.stopPropagation());
  }

  /** @param {Drawing} drawing */
  #scale({ kind, pitch }) {
    const large = matchMedia('(pointer: coarse)').matches || this.#size.x > WIDE;
    return ZOOMS[this.#zooms[kind]] * Math.max(large ? FINGER / pitch.y : 1, 1);
  }

  /**
   * The middle of the view, along one axis. Left to itself it shows as much as it can, but keeps
   * the hero well inside.
   * @param {Drawing} drawing
   * @param {'x' | 'y'} axis
   */
  #middle(drawing, axis) {
    const { centres, hero, pitch } = drawing;
    const along = centres.map((centre) => centre[axis]);
    const [least, most] = [Math.min(...along), Math.max(...along)];
    if (this.#moved) return clamp(this.#moved[axis], least, most);
    const reach = this.#size[axis] / this.#scale(drawing) / 2 - pitch[axis] * 0.55;
    return most - least <= 2 * reach ? (least + most) / 2 : clamp(hero[axis], least + reach, most - reach);
  }

  /** @param {Point} by In pixels of the screen. */
  #pan(by) {
    const drawing = this.#drawing;
    if (!drawing) return;
    const scale = this.#scale(drawing);
    this.#moved = { x: this.#middle(drawing, 'x') + by.x / scale, y: this.#middle(drawing, 'y') + by.y / scale };
    this.#aim();
  }

  #aim() {
    const drawing = this.#drawing;
    if (!drawing) return;
    const scale = this.#scale(drawing);
    const [width, height] = [this.#size.x / scale, this.#size.y / scale];
    const corner = [this.#middle(drawing, 'x') - width / 2, this.#middle(drawing, 'y') - height / 2];
    this.#picture.setAttribute('viewBox', [...corner, width, height].join(' '));
  }
}
