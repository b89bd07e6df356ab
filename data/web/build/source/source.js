// The source view: a world's JSON and Lua files in CodeMirror, with their problems at their lines.

import { byId } from '../../dom.js';
import { load, save } from '../../storage.js';
import { ask } from '../dialogs.js';
import { button, el, select, show, withCode } from '../elements.js';
import { note } from '../form/notes.js';
import { changeDetector, redraw } from '../redraw.js';
import { report } from '../status.js';
import { Buffer } from './buffer.js';

/** @import { Plan } from '../protocol.js' */
/** @import { Workspace } from '../workspace.js' */

/** @typedef {{line: number, error: boolean, message: string}} Mark */

/**
 * @param {Buffer} buffer
 * @returns {Mark[]} The errors for which its text was refused.
 */
const refusedLines = ({ file, refusal }) =>
  (refusal?.message ?? '').split('\n').flatMap((text) => {
    const [, name, line, message] = /^(.+?):(\d+)(?::\d+)?: (?:error: )?(.*)/.exec(text) ?? [];
    return name === file ? [{ line: Number(line), error: true, message }] : [];
  });

export class Source {
  #workspace;
  #editor;
  /** @type {Map<string, Buffer>} By file, for the account and world that `#shelf` names. */
  #buffers = new Map();
  /** @type {Map<string, Map<string, Buffer>>} */
  #shelves = new Map();
  #shelf = '';
  #needsReading = changeDetector();
  #needsMarks = changeDetector();
  /** @type {CodeMirror.LineWidget[]} */
  #widgets = [];
  /** Where the cursor goes once the file is on show, or 0. */
  #line = 0;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
    /** @type {CodeMirror.EditorConfiguration & Record<string, unknown>} */
    const options = {
      theme: 'rushlight',
      lineNumbers: true,
      lineWrapping: true,
      matchBrackets: true,
      autoCloseBrackets: true,
      inputStyle: 'contenteditable',
    };
    const editor = CodeMirror(byId('code'), {
      ...options,
      screenReaderLabel: 'Source. Escape and then Tab leaves it.',
      readOnly: true,
    });
    this.#editor = editor;
    let leaving = false;
    editor.on('keydown', (_, event) => {
      if (event.key === 'Tab' && leaving) Object.assign(event, { codemirrorIgnore: true });
      if (event.key !== 'Shift') leaving = event.key === 'Escape';
    });
    editor.setOption('extraKeys', { Tab: 'indentMore', 'Shift-Tab': 'indentLess' });
    editor.on('changes', () => redraw());
    new ResizeObserver(() => editor.refresh()).observe(byId('code'));
    addEventListener('pagehide', () => this.#keep());
  }

  get hasUnsaved() {
    return [...this.#buffers.values()].some(({ isUnsaved }) => isUnsaved);
  }

  get #buffer() {
    return this.#buffers.get(this.#workspace.place.file ?? '');
  }

  /**
   * @param {string} file
   * @param {number} [line]
   */
  open(file, line = 1) {
    this.#line = Math.max(line, 1);
    this.#workspace.move({ view: 'source', file });
  }

  save() {
    this.#buffer?.save((request) => this.#workspace.edit(request));
  }

  /** @param {Plan} plan */
  render(plan) {
    const workspace = this.#workspace;
    const { place } = workspace;
    this.#takeShelf();
    const names = [
      ...new Set([
        ...plan.files.map(({ name }) => name),
        ...[...this.#buffers.values()].filter((one) => one.isUnsaved).map(({ file }) => file),
      ]),
    ];
    if (!names.includes(place.file ?? '') && !this.#line) {
      const { file, line } = workspace.sheet?.details?.places.at(-1) ??
        plan.problems.find((one) => one.file) ?? { file: names[0], line: 1 };
      if (file) this.open(file, line);
    }
    const { file = '' } = place;
    if (this.#needsReading(plan, file)) this.#fetch(file);
    const buffer = this.#buffer;
    const mayEdit = plan.files.find(({ name }) => name === file)?.may_edit ?? false;
    const choices = names.map((name) => [name, `${name}${this.#buffers.get(name)?.isUnsaved ? ' (not saved)' : ''}`]);
    const change = (/** @type {any} */ { target }) => workspace.move({ file: target.value });
    const unsaved = buffer?.isUnsaved ?? false;
    show(
      byId('source-tools'),
      select(choices, { 'aria-label': 'File', value: file, on: { change } }),
      mayEdit
        ? button('Save', () => this.save(), {
            class: unsaved && 'primary',
            'data-key': 'save',
            'aria-disabled': String(!unsaved),
          })
        : el('small', {}, 'Read only'),
      button('Revert', () => buffer?.revert(), { 'aria-disabled': String(!unsaved) }),
      button('New file', () => this.#askForFile(plan)),
    );
    show(byId('source-note'), buffer && this.#noteOn(buffer));
    byId('code').toggleAttribute('data-empty', !buffer);
    if (this.#editor.getOption('readOnly') !== !(buffer && mayEdit))
      this.#editor.setOption('readOnly', !(buffer && mayEdit));
    if (buffer) this.#showBuffer(buffer, plan);
  }

  /**
   * @param {Buffer} buffer
   * @param {Plan} plan
   */
  #showBuffer(buffer, plan) {
    const editor = this.#editor;
    if (editor.getDoc() !== buffer.doc) editor.swapDoc(buffer.doc);
    if (this.#needsMarks(buffer, buffer.refusal, plan)) {
      for (const widget of this.#widgets) widget.clear();
      const refused = refusedLines(buffer);
      const marks = refused.length > 0 ? refused : plan.problems.filter(({ file }) => file === buffer.file);
      this.#widgets = marks.map(({ line, error, message }) =>
        editor.addLineWidget(
          Math.min(Math.max(line, 1), editor.lineCount()) - 1,
          el('p', { class: error ? 'mark bad' : 'mark doubtful' }, ...withCode(message)),
        ),
      );
      if (refused.length > 0)
        editor.scrollIntoView({ line: Math.min(refused[0].line, editor.lineCount()) - 1, ch: 0 }, 60);
    }
    if (this.#line) {
      editor.refresh();
      editor.setCursor(this.#line - 1, 0);
      editor.scrollIntoView(null, byId('code').clientHeight / 3);
      editor.focus();
      this.#line = 0;
    }
  }

  /** @param {Buffer} buffer */
  #noteOn(buffer) {
    if (buffer.refusal?.reason === 'changed_meanwhile') {
      const insist = () => {
        buffer.base = buffer.latest;
        this.save();
      };
      const text = 'Someone else has changed the same lines. Their version has:';
      return note(
        'refused',
        text,
        buffer.theirs,
        button('Replace their version with mine', insist),
        button('Keep theirs', () => buffer.revert()),
      );
    }
    if (buffer.refusal) return note('refused', buffer.refusal.message ?? '', false);
    return (
      buffer.latest !== buffer.base &&
      note('waiting', 'Someone else has changed this file. Saving replaces only the lines that you changed.', false)
    );
  }

  /** @param {string} file */
  async #fetch(file) {
    const buffers = this.#buffers;
    const reply = await this.#workspace.ask({ op: 'file', file });
    if (reply.ok && buffers.has(file)) buffers.get(file)?.hear(reply.text);
    else if (reply.ok) buffers.set(file, new Buffer(file, reply.text, reply.text));
    else if (reply.reason !== 'offline') report(reply.message ?? '', 'refused');
    if (!reply.ok) this.#line = 0;
    redraw();
  }

  /** @param {Plan} plan */
  #askForFile({ files }) {
    const folder =
      files
        .filter((file) => file.may_edit)
        .at(-1)
        ?.name.split('/')[0] ?? this.#workspace.place.world;
    ask({
      title: 'New file',
      text: 'Its name ends with `.json`. For a script, select what it belongs to and press "Add a script".',
      fields: [{ name: 'name', label: `Name, in ${folder}/` }],
      action: 'Create',
      run: async ({ name }) => {
        const file = `${folder}/${name}`;
        const zone = this.#workspace.plan?.zone;
        const reply = await this.#workspace.edit({
          op: 'rewrite',
          file,
          before: '',
          after: zone ? `{\n  "zone": ${JSON.stringify(zone)}\n}\n` : '{\n}\n',
        });
        return { ...reply, after: () => reply.ok && this.open(file) };
      },
    });
  }

  /** Turns to the files of this account and world, with whatever was unsaved before a reload. */
  #takeShelf() {
    const shelf = `texts.${this.#workspace.account?.name}.${this.#workspace.place.world}`;
    if (shelf === this.#shelf) return;
    /** @type {string[][]} */
    const kept = load('sessionStorage', shelf) ?? [];
    this.#shelf = shelf;
    this.#buffers =
      this.#shelves.get(shelf) ?? new Map(kept.map(([file, base, text]) => [file, new Buffer(file, base, text)]));
    this.#shelves.set(shelf, this.#buffers);
  }

  #keep() {
    for (const [shelf, buffers] of this.#shelves) {
      const unsaved = [...buffers.values()]
        .filter(({ isUnsaved }) => isUnsaved)
        .map(({ file, base, doc }) => [file, base, doc.getValue()]);
      save('sessionStorage', shelf, unsaved.length > 0 ? unsaved : null);
    }
  }
}
