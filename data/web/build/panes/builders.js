// Who builds a zone or a world, and whether players can enter it yet.

import { ask } from '../dialogs.js';
import { button, el, signButton } from '../elements.js';

/** @import { Workspace } from '../workspace.js' */

/**
 * @param {Workspace} workspace
 * @param {string} zone Empty for the whole world.
 */
export function buildersSection(workspace, zone) {
  const { plan, account } = workspace;
  const { builders, draft } = (zone ? plan?.zones.find(({ id }) => id === zone) : plan?.world) ?? {};
  const what = zone ? 'zone' : 'world';
  const mayGrant = account?.admin || builders?.[0]?.toLowerCase() === account?.name.toLowerCase();
  const grant = () =>
    ask({
      title: `Add a builder to this ${what}`,
      fields: [{ name: 'name', label: 'Name of their account' }],
      action: 'Add',
      run: ({ name }) => workspace.edit({ op: 'grant', zone, name }),
    });
  const names = (builders ?? []).map((name, index) =>
    el(
      'li',
      { 'data-key': name },
      el('span', {}, name, ' ', index === 0 && el('small', {}, 'owner')),
      mayGrant && signButton('×', `Revoke ${name}`, () => workspace.edit({ op: 'revoke', zone, name })),
    ),
  );
  return el(
    'section',
    { class: 'builders' },
    el('h2', {}, 'Builders'),
    names.length > 0
      ? el('ul', {}, ...names)
      : el('p', { class: 'empty' }, builders ? 'Only admins.' : 'No builders are named.'),
    el(
      'p',
      {},
      draft
        ? `This ${what} is a draft, and closed to players until an admin publishes it.`
        : `This ${what} is open to players.`,
    ),
    el(
      'div',
      { class: 'buttons' },
      mayGrant && button('Add a builder', grant),
      draft && account?.admin && button('Publish', () => workspace.edit({ op: 'publish', zone }), { class: 'primary' }),
    ),
  );
}
