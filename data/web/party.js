// The party: its members, their health and votes, and the link that brings in more.

import { playerLink } from './community-parts.js';
import { DIRECTIONS, directionName } from './directions.js';
import { byId, commandButton, fill, gauge, html, inputById, setText } from './dom.js';
import { partyLink } from './invitation.js';
import { label } from './labels.js';

/** @import { Member, State } from './state.js' */

const NOTE_MS = 6000;

export function setUpParty() {
  let timer = 0;
  byId('copy-link').addEventListener('click', async () => {
    setText(byId('copy-note'), label((await copyLink()) ? 'copied' : 'copyByHand'));
    clearTimeout(timer);
    timer = setTimeout(() => setText(byId('copy-note'), ''), NOTE_MS);
  });
}

/** @returns {Promise<boolean>} Whether the link reached the clipboard. */
async function copyLink() {
  const field = inputById('party-link');
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page served over plain HTTP has no clipboard but this older one.
    field.hidden = false;
    field.select();
    return document.execCommand('copy');
  }
}

/**
 * @param {State} state
 * @param {Member} member
 */
function memberRow(state, member) {
  const { name, hp, maxhp } = member;
  const vote = Object.hasOwn(state.vote.votes, name) && state.vote.votes[name];
  const notes = [
    name === state.party.leader && label('leader'),
    member.state !== 'present' && label(member.state),
    !member.here && member.room,
  ];
  return html(
    'li',
    { class: 'member', 'data-state': member.state },
    html('span', { class: 'name' }, html('b', {}, name === state.hero?.name ? name : playerLink(name)), ' ', html('small', {}, notes.filter(Boolean).join(', '))),
    vote && html('span', { class: 'ballot' }, `${DIRECTIONS[vote].arrow} ${directionName(state, vote)}`),
    html('span', { class: 'figures' }, `${hp}/${maxhp}`),
    gauge(hp, maxhp, 'health'),
  );
}

/**
 * The leader's button that splits an adventure's party up, or brings it together.
 * @param {State} state
 */
function splitButton({ party, hero, game }) {
  if (party.leader !== hero?.name || party.members.length < 2 || game?.shared) return false;
  if (party.mode === 'free' || party.members.some((member) => !member.here)) {
    return commandButton('party gather', label('gatherParty'), {}, label('gatherParty'));
  }
  return party.can_split && commandButton('party mode free', label('splitParty'), {}, label('splitParty'));
}

/** @param {State} state */
export function renderParty(state) {
  const { code, mode, members } = state.party;
  setText(byId('party-mode'), code && label(`mode_${mode}`));
  setText(byId('party-code'), code);
  inputById('party-link').value = code && partyLink(code);
  byId('share').hidden = !code;
  fill(byId('members'), members.map((member) => memberRow(state, member)));
  fill(byId('party-split'), [splitButton(state)]);
  fill(byId('no-party'), [
    !code && html('p', { class: 'empty' }, label('alone')),
    !code && commandButton('party create', label('createParty'), {}, label('createParty')),
  ]);
}
