// The history of a world's edits.

import { byId } from '../../dom.js';
import { button, el, show } from '../elements.js';
import { redraw } from '../redraw.js';

/** @import { Change, Plan } from '../protocol.js' */
/** @import { Workspace } from '../workspace.js' */

const WHEN = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' });

export class Changes {
  #workspace;
  /** @type {Change[]} */
  #changes = [];
  /** @type {Plan | null} The list is read again whenever the plan has been. */
  #plan = null;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.#workspace = workspace;
  }

  /** @param {Plan} plan */
  render(plan) {
    if (plan !== this.#plan) {
      if (plan.world?.id !== this.#plan?.world?.id) this.#changes = [];
      this.#plan = plan;
      this.#read();
    }
    const lines = this.#changes.map((change) => this.#line(change));
    show(
      byId('changes'),
      lines.length > 0 ? el('ol', {}, ...lines) : el('p', { class: 'empty' }, 'Nobody has edited this world here yet.'),
    );
  }

  async #read() {
    const { changes } = await this.#workspace.ask({ op: 'changes' });
    this.#changes = [...(changes ?? this.#changes)].sort((one, other) => other.number - one.number);
    redraw();
  }

  /** @param {Change} change */
  #line({ number, name, time, text, undo, taken_back: takenBack }) {
    const { account } = this.#workspace;
    const verb = undo ? 'Redo' : 'Undo';
    const takeBack = () => this.#workspace.edit({ op: verb.toLowerCase(), number });
    return el(
      'li',
      { 'data-key': number },
      el('span', { class: 'figures' }, WHEN.format(time * 1000)),
      el(takenBack ? 's' : 'span', { class: 'what' }, el('b', {}, name), ' ', text),
      !takenBack &&
        (account?.admin || account?.name === name) &&
        button(verb, takeBack, { class: 'add', 'aria-label': `${verb}: ${text}` }),
    );
  }
}
