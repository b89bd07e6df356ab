// Paints the selected level of tiles. Each stroke is one edit of its `rows`.

import { byId } from '../../dom.js';
import { announce } from '../../log.js';
import { ask } from '../dialogs.js';
import { button, el, show } from '../elements.js';
import { draftNote } from '../form/notes.js';
import { elementsOf, spellingIn, valueAt } from '../form/values.js';
import { palette } from '../map/palette.js';
import { redraw } from '../redraw.js';
import { LONGEST_SIDE, brushesOf, drawTiles, resized, sizeOf, withStroke } from './grid.js';

/** @import { Route } from '../protocol.js' */
/** @import { Workspace } from '../workspace.js' */
/** @import { Cell } from './grid.js' */

const TILE_PX = { least: 14, most: 40 };
/** @type {Record<string, Cell>} */
const ARROWS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

export class Painter {
  #workspace;
  #play;
  #canvas = /** @type {HTMLCanvasElement} */ (byId('grid'));
  #brush = '#';
  #cursor = { x: 1, y: 1 };
  #stroking = false;
  #tilePx = TILE_PX.most;
  /** What the canvas shows. */
  #drawn = '';

  /**
   * @param {Workspace} workspace
   * @param {(room: string) => void} play
   */
  constructor(workspace, play) {
    this.#workspace = workspace;
    this.#play = play;
    const canvas = this.#canvas;
    /** @param {PointerEvent} event */
    const cellOf = ({ offsetX, offsetY }) => ({
      x: Math.floor(offsetX / this.#tilePx),
      y: Math.floor(offsetY / this.#tilePx),
    });
    canvas.addEventListener('pointerdown', (event) => {
      this.#stroking = event.button === 0;
      canvas.setPointerCapture(event.pointerId);
      this.#moveTo(cellOf(event), false);
      this.#moveTo(this.#cursor, this.#stroking);
    });
    canvas.addEventListener('pointermove', (event) => this.#stroking && this.#moveTo(cellOf(event), true));
    for (const type of ['lostpointercapture', 'keyup', 'blur']) canvas.addEventListener(type, () => this.#endStroke());
    canvas.addEventListener('keydown', (event) => this.#onKey(event));
    new ResizeObserver(() => redraw()).observe(byId('easel'));
  }

  get #path() {
    return [spellingIn(this.#workspace.sheet?.value, 'rows')];
  }

  /** @returns {string[]} */
  get #rows() {
    return elementsOf(valueAt(this.#workspace.sheet?.value, this.#path)).map(String);
  }

  get #legend() {
    return valueAt(this.#workspace.sheet?.value, ['legend']);
  }

  get #sign() {
    return this.#rows[this.#cursor.y]?.[this.#cursor.x] ?? ' ';
  }

  /** The id of the tile at the cursor. */
  get #room() {
    return (
      valueAt(this.#legend, [this.#sign, 'id']) ??
      `${this.#workspace.sheet?.thing.id}:${this.#cursor.x},${this.#cursor.y}`
    );
  }

  /** @param {Route | undefined} route */
  render(route) {
    const { sheet } = this.#workspace;
    const mayEdit = sheet?.details?.may_edit ?? false;
    const brushes = brushesOf(this.#legend).map(({ sign, name }) => {
      const pick = () => {
        this.#brush = sign;
        redraw();
      };
      const radio = el('input', { type: 'radio', name: 'brush', checked: sign === this.#brush, on: { change: pick } });
      return el(
        'label',
        { class: 'brush', 'data-key': sign },
        radio,
        el('code', { 'aria-hidden': 'true' }, sign),
        name,
      );
    });
    show(byId('brushes'), ...brushes);
    show(
      byId('tile-tools'),
      mayEdit && button('New brush', () => this.#askForBrush()),
      mayEdit && button('Resize', () => this.#askForSize()),
      button('Play here', () => this.#play(this.#room)),
    );
    show(byId('tile-note'), sheet && draftNote(sheet, this.#path));
    show(
      byId('tile-place'),
      `Column ${this.#cursor.x}, row ${this.#cursor.y}. Its room is `,
      el('code', {}, String(this.#room)),
      '.',
    );
    this.#draw(route);
  }

  /** @param {Route | undefined} route */
  #draw(route) {
    const [canvas, rows, brushes] = [this.#canvas, this.#rows, brushesOf(this.#legend)];
    const size = sizeOf(rows);
    const { clientWidth, clientHeight } = byId('easel');
    const tile = Math.max(
      Math.min(Math.floor(Math.min((clientWidth - 32) / size.x, (clientHeight - 32) / size.y)), TILE_PX.most),
      TILE_PX.least,
    );
    this.#tilePx = tile;
    Object.assign(byId('cursor').style, {
      left: `${this.#cursor.x * tile}px`,
      top: `${this.#cursor.y * tile}px`,
      width: `${tile}px`,
      height: `${tile}px`,
    });
    const path =
      route?.path.map((step) => (step.tile?.level === this.#workspace.sheet?.thing.id ? step.tile : undefined)) ?? [];
    const drawn = JSON.stringify([rows, brushes, tile, path]);
    const pen = canvas.getContext('2d');
    if (drawn === this.#drawn || !pen) return;
    this.#drawn = drawn;
    // A browser refuses a canvas much larger than this.
    const density = Math.min(devicePixelRatio, 4000 / (tile * Math.max(size.x, size.y))) * tile;
    Object.assign(canvas, { width: size.x * density, height: size.y * density });
    Object.assign(canvas.style, { width: `${size.x * tile}px`, height: `${size.y * tile}px` });
    pen.scale(density, density);
    drawTiles(pen, rows, brushes);
    Object.assign(pen, {
      strokeStyle: palette(route?.reason === undefined ? 'reed' : 'rust'),
      lineWidth: 0.15,
      lineJoin: 'round',
    });
    for (const [index, step] of path.entries())
      if (step) pen[path[index - 1] ? 'lineTo' : 'moveTo'](step.x + 0.5, step.y + 0.5);
    pen.stroke();
  }

  /**
   * @param {Cell} cell
   * @param {boolean} painting
   */
  #moveTo({ x, y }, painting) {
    const { sheet } = this.#workspace;
    const rows = this.#rows;
    const size = sizeOf(rows);
    /** @param {Cell} cell */
    const within = (cell) => ({
      x: Math.max(Math.min(cell.x, size.x - 1), 0),
      y: Math.max(Math.min(cell.y, size.y - 1), 0),
    });
    const from = within(this.#cursor);
    this.#cursor = within({ x, y });
    if (painting && sheet?.details?.may_edit) sheet.put(this.#path, withStroke(rows, from, this.#cursor, this.#brush));
    redraw();
  }

  #endStroke() {
    const { sheet } = this.#workspace;
    this.#stroking = false;
    if (sheet?.draftAround(this.#path)?.state === 'typing') sheet.save(this.#path, true);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const brushes = brushesOf(this.#legend);
    const step = ARROWS[key];
    if (ctrlKey || metaKey || !(step || brushes.some(({ sign }) => sign === key))) return;
    event.preventDefault();
    if (!step && key !== ' ') this.#brush = key;
    this.#moveTo({ x: this.#cursor.x + (step?.x ?? 0), y: this.#cursor.y + (step?.y ?? 0) }, !step || shiftKey);
    announce(
      `${brushes.find(({ sign }) => sign === this.#sign)?.name ?? this.#sign}, ${this.#cursor.x}, ${this.#cursor.y}`,
    );
    redraw(() => byId('cursor').scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  }

  #askForSize() {
    const { x, y } = sizeOf(this.#rows);
    ask({
      title: 'Resize the level',
      text: 'It grows or shrinks at the right and at the bottom.',
      fields: [
        { name: 'columns', label: 'Columns', value: String(x) },
        { name: 'rows', label: 'Rows', value: String(y) },
      ],
      action: 'Resize',
      run: ({ columns, rows }) => {
        const size = { x: Number(columns), y: Number(rows) };
        const ok = Object.values(size).every((side) => Number.isInteger(side) && side >= 1 && side <= LONGEST_SIDE);
        if (ok) this.#workspace.sheet?.set(this.#path, resized(this.#rows, size));
        return { ok, message: `Each is a whole number from 1 to ${LONGEST_SIDE}.` };
      },
    });
  }

  #askForBrush() {
    ask({
      title: 'New brush',
      text: 'A brush is an entry of the `legend`. In the form, you can then give its tiles things, a door, or a link to a room.',
      fields: [
        { name: 'sign', label: 'One character' },
        { name: 'name', label: 'Name of its tiles' },
      ],
      action: 'Add',
      run: async ({ sign, name }) => {
        if (valueAt(this.#legend, [sign])) return { ok: false, message: 'The legend already has that character.' };
        const reply = await this.#workspace.edit({
          op: 'set',
          ...this.#workspace.sheet?.thing,
          keys: ['legend', sign],
          value: { name },
          seen: {},
        });
        if (reply.ok) this.#brush = sign;
        return reply;
      },
    });
  }
}
