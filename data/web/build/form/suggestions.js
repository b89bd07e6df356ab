// The ids that a field offers as it is typed in.

import { byId, html } from '../../dom.js';
import { show } from '../elements.js';

/** @import { NamedThing } from '../protocol.js' */
/** @import { Workspace } from '../workspace.js' */

const PAUSE_MS = 120;

/** @param {{id: string, name: string}[]} things */
const offer = (things) =>
  show(byId('suggestions'), ...things.map(({ id, name }) => html('option', { value: id }, name)));

/**
 * Serves every input that has `data-names`, the kinds of thing that it takes an id of.
 * @param {Workspace} workspace
 */
export function setUpSuggestions(workspace) {
  let timer = 0;

  /** @param {HTMLInputElement} input */
  async function suggest(input) {
    const kinds = input.dataset.names?.split(' ') ?? [];
    if (kinds.includes('node')) {
      const { nodes, dialogue } = workspace.sheet?.value ?? {};
      offer(Object.keys(nodes ?? dialogue?.nodes ?? {}).map((id) => ({ id, name: '' })));
      return;
    }
    const replies = await Promise.all(kinds.map((kind) => workspace.ask({ op: 'find', kind, text: input.value })));
    if (document.activeElement === input)
      offer(replies.flatMap(({ found }) => /** @type {NamedThing[]} */ (found ?? [])));
  }

  /** @param {Event} event */
  function onEvent({ type, target }) {
    if (!(target instanceof HTMLInputElement) || !target.dataset.names || target.readOnly) return;
    if (type === 'focusin') offer([]);
    clearTimeout(timer);
    timer = setTimeout(() => suggest(target), PAUSE_MS);
  }

  for (const type of ['focusin', 'input']) document.addEventListener(type, onEvent);
}

/** @param {string[]} kinds */
export const suggesting = (kinds) => (kinds.length > 0 ? { list: 'suggestions', 'data-names': kinds.join(' ') } : {});
