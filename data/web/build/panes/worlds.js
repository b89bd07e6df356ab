// The list of worlds to edit.

import { byId } from '../../dom.js';
import { ask } from '../dialogs.js';
import { button, el, show } from '../elements.js';
import { focusSoon } from '../redraw.js';

/** @import { Account, World } from '../protocol.js' */
/** @import { Workspace } from '../workspace.js' */

/**
 * @param {Workspace} workspace
 * @param {string} id
 */
const enter = (workspace, id) => workspace.openWorld(id).then(() => focusSoon('#map'));

/** @param {Workspace} workspace */
const askForAdventure = (workspace) =>
  ask({
    title: 'New adventure',
    text: 'It begins with one room, as a draft that only builders and their parties can play.',
    fields: [{ name: 'name', label: 'Title' }],
    action: 'Create',
    async run({ name }) {
      const reply = await workspace.edit({ op: 'adventure', name });
      return { ...reply, after: () => reply.ok && enter(workspace, reply.thing.id) };
    },
  });

/**
 * @param {Workspace} workspace
 * @param {World} world
 */
function card(workspace, { id, title, shared, draft, may_edit: mayEdit, builders = [] }) {
  const facts = [
    shared ? 'Shared world' : 'Adventure',
    draft && 'draft',
    builders.length > 0 && `by ${builders.join(', ')}`,
    !mayEdit && 'read only',
  ];
  const text = el('span', {}, el('b', {}, title), ' ', el('small', {}, facts.filter(Boolean).join(' · ')));
  return el(
    'li',
    { 'data-key': id },
    button(text, () => enter(workspace, id)),
  );
}

/**
 * @param {Workspace} workspace
 * @param {Account} account
 */
export function renderWorlds(workspace, { worlds, adventures, name }) {
  const own = worlds.filter(({ builders }) => builders?.[0]?.toLowerCase() === name.toLowerCase());
  show(
    byId('worlds'),
    el('h2', {}, 'Choose a world to build in'),
    el('ul', {}, ...[...new Set([...own, ...worlds])].map((world) => card(workspace, world))),
    el(
      'div',
      { class: 'buttons' },
      button('New adventure', () => askForAdventure(workspace), { class: 'primary' }),
      adventures > 0 && el('small', {}, `You have begun ${own.length} of the ${adventures} that you may.`),
    ),
  );
}
