// Other players: friends, channels, the parties that want company, and reports.

import { buttonRow, entry } from './action-buttons.js';
import { deed, linkAbout, list, playerLink, remark, sameName, subheading } from './community-parts.js';
import { html } from './dom.js';
import { LABELS, label, pageLanguage } from './labels.js';

/** @import { FormPlan } from './community-form.js' */
/** @import { Section } from './community-parts.js' */
/** @import { Channel, Friend, State } from './state.js' */

/** @type {Friend['state'][]} */
const FRIEND_STATES = ['asking', 'online', 'offline', 'asked'];

/** @type {FormPlan} */
const FRIEND = {
  name: 'friend',
  fields: [{ name: 'name', key: 'playerName', kind: 'word' }],
  buttons: [{ key: 'addFriend', command: ({ name }) => `friends add ${name}` }],
  outcome: (state, { name }) => friendship(state, name),
};

/** @type {FormPlan} */
const CHANNEL = {
  name: 'channel',
  fields: [{ name: 'name', key: 'channelName', kind: 'word' }],
  buttons: [
    { key: 'join', command: ({ name }) => `channel join ${name}` },
    { key: 'create', command: ({ name }) => `channel create ${name}` },
    { key: 'createPrivate', command: ({ name }) => `channel create ${name} private` },
  ],
  outcome: (state, { name }) => state.channels.channels.find((one) => sameName(one.name, name))?.state,
};

/** @type {FormPlan} */
const LISTING = {
  name: 'listing',
  fields: [{ name: 'note', key: 'listingNote', kind: 'line', most: 100, optional: true, usual: (state) => ownListing(state)?.note ?? '' }],
  buttons: [{ key: 'listParty', command: ({ note }) => `parties open ${note}` }],
  outcome: (state) => ownListing(state)?.note,
};

/** @type {FormPlan} */
const REPORT = {
  name: 'report',
  fields: [
    { name: 'name', key: 'playerName', kind: 'word', usual: (_state, about) => about },
    { name: 'why', key: 'reportWhy', kind: 'text', most: 500, optional: true },
  ],
  buttons: [{ key: 'reportOne', command: ({ name, why }) => `report ${name} ${why}` }],
  then: 'report',
};

/**
 * @param {State} state
 * @param {string} name
 */
const friendship = (state, name) => state.friends.friends.find((one) => sameName(one.name, name))?.state;

/** @param {State} state */
const ownListing = (state) => state.listings.parties.find(({ own }) => own);

/** @param {string} name */
const tellButton = (name) =>
  html('button', { type: 'button', 'data-suggest': `tell ${name} `, 'aria-label': `${label('tell')}: ${name}` }, label('tell'));

/** @param {Friend} friend */
function friendRow({ name, state }) {
  const buttons = buttonRow([
    state === 'asking' && deed(`friends add ${name}`, 'accept', name),
    state === 'online' && tellButton(name),
    (state === 'online' || state === 'offline') && linkAbout('letter', 'write', name),
    deed(`friends remove ${name}`, state === 'asking' ? 'decline' : 'unfriend', name),
  ]);
  return html('div', { class: 'entry' }, html('p', {}, playerLink(name)), buttons);
}

/** @type {Section} */
export const friends = {
  title: 'friends',
  needsAccount: true,
  count: (state) => state.friends.friends.filter((one) => one.state === 'asking').length,
  parts: ({ state, form }) => [
    form(FRIEND),
    state.friends.friends.length === 0 && remark(label('noFriends')),
    ...FRIEND_STATES.flatMap((which) => {
      const rows = state.friends.friends.filter((one) => one.state === which).map(friendRow);
      return [rows.length > 0 && subheading(`friends_${which}`), list(rows)];
    }),
    state.place.players.length > 0 && subheading('here'),
    state.place.players.length > 0 && buttonRow(state.place.players.map((name) => playerLink(name, { class: false }))),
  ],
};

/** @type {Section} */
export const player = {
  title: 'player',
  under: 'friends',
  parts({ state, argument: name }) {
    const known = friendship(state, name);
    const account = !state.hero?.guest;
    const buttons = [
      tellButton(name),
      account && linkAbout('letter', 'write', name),
      account && (!known || known === 'asking') && deed(`friends add ${name}`, 'addFriend', name),
      deed(`finger ${name}`, 'profile', name),
      linkAbout('report', 'reportOne', name),
    ];
    return [html('h4', {}, name), buttonRow(buttons)];
  },
};

/** @type {Section} */
export const report = {
  title: 'report',
  parts: ({ form, argument }) => [remark(label('reportNote')), form(REPORT, argument)],
};

/** @param {Channel} channel A built-in one is named after its verb, which each language has its own word for. */
export const channelTitle = ({ name, state }) => (state === 'built-in' && LABELS[pageLanguage()].verbs[name]?.spellings[0]) || name;

/** @param {Channel} channel */
function channelRow(channel) {
  const { name, state, tag } = channel;
  const title = channelTitle(channel);
  const invited = state === 'invited';
  const made = state === 'member' || state === 'owner';
  const speak = { type: 'button', 'data-speak': name, 'aria-label': `${label('speak')}: ${title}` };
  const buttons = buttonRow([
    invited ? deed(`channel join ${name}`, 'accept', title) : html('button', speak, label('speak')),
    made && deed(`channel who ${name}`, 'members', title),
    made && deed(tag ? 'channel tag' : `channel tag ${name}`, 'tag', title, { 'aria-pressed': String(tag), 'data-key': `tag ${name}` }),
    name !== 'staff' && deed(`channel leave ${name}`, invited ? 'decline' : 'leaveChannel', title),
  ]);
  return entry(title, [(invited || state === 'owner') && label(`channel_${state}`)], buttons);
}

/** @type {Section} */
export const channels = {
  title: 'channels',
  count: (state) => state.channels.channels.filter((one) => one.state === 'invited').length,
  parts: ({ state, form }) => [
    list(state.channels.channels.map(channelRow), 'noChannels'),
    buttonRow([
      !state.channels.channels.some(({ name }) => name === 'newbie') && deed('channel join newbie', 'joinNewbie'),
      deed('channels', 'openChannels'),
    ]),
    state.hero?.guest ? remark(label('guestsChannels')) : form(CHANNEL),
  ],
};

/** @type {Section} */
export const parties = {
  title: 'parties',
  parts({ state, form }) {
    const leads = !state.party.code || state.party.leader === state.hero?.name;
    const rows = state.listings.parties.map(({ code, leader, size, title, note, own }) =>
      entry(
        label('partyOf', { name: leader }),
        [title, label('partySize', { size }), note],
        own ? leads && deed('parties close', 'unlistParty') : deed(`join ${code}`, 'join', leader),
      ),
    );
    return [list(rows, 'noParties'), leads ? form(LISTING) : remark(label('leaderLists'))];
  },
};
