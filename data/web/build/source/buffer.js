// One file in the source view: the text being typed, and the text that it began as.

import { redraw } from '../redraw.js';
import { passageBetween, sharedLines } from './passage.js';

/** @import { Reply, Request } from '../protocol.js' */

export class Buffer {
  /** @type {string} The file as the server last gave it. */
  latest;
  /** @type {Reply | null} */
  refusal = null;
  #saving = false;

  /**
   * @param {string} file
   * @param {string} base
   * @param {string} text
   */
  constructor(file, base, text) {
    this.file = file;
    this.base = this.latest = base;
    this.doc = CodeMirror.Doc(text, file.endsWith('.lua') ? 'lua' : { name: 'javascript', json: true });
  }

  get isUnsaved() {
    return this.doc.getValue() !== this.base;
  }

  /** @param {string} text What the file has now. Unsaved text stays as it is. */
  hear(text) {
    this.latest = text;
    if (!this.isUnsaved || this.doc.getValue() === text) this.revert();
  }

  /** Replaces only the lines that differ, so that the cursor stays. */
  revert() {
    const { doc, latest } = this;
    const old = doc.getValue();
    this.base = latest;
    this.refusal = null;
    if (old !== latest) {
      const start = doc.indexFromPos({ line: sharedLines(old, latest).head, ch: 0 });
      let end = 0;
      while (start + end < Math.min(old.length, latest.length) && old.at(-1 - end) === latest.at(-1 - end)) end += 1;
      doc.replaceRange(
        latest.slice(start, latest.length - end),
        doc.posFromIndex(start),
        doc.posFromIndex(old.length - end),
      );
    }
    redraw();
  }

  /** @param {(request: Request) => Promise<Reply>} edit */
  async save(edit) {
    if (this.#saving || !this.isUnsaved) return;
    const text = this.doc.getValue();
    this.#saving = true;
    const reply = await edit({ op: 'rewrite', file: this.file, ...passageBetween(this.base, text) });
    this.#saving = false;
    this.refusal = reply.ok ? null : reply;
    if (reply.ok) this.base = this.latest = text;
    redraw();
  }

  /** The lines that someone else has changed, as they now are. */
  get theirs() {
    return passageBetween(this.base, this.latest).after;
  }
}
