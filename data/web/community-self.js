// What is the player's own: profile, savings, achievements, parked adventures, and an admin's queues.

import { buttonRow, counted, entry } from './action-buttons.js';
import { carried, isWorn, stacks } from './action-subjects.js';
import { dated, deed, list, remark, subheading } from './community-parts.js';
import { html } from './dom.js';
import { label } from './labels.js';

/** @import { FormPlan } from './community-form.js' */
/** @import { Section } from './community-parts.js' */

/** Some browsers begin to read a download only after the click has returned. */
const DOWNLOAD_MS = 60_000;

/** @type {FormPlan} */
const TITLE = {
  name: 'title',
  fields: [{ name: 'title', key: 'ownTitle', kind: 'line', most: 40, optional: true, usual: ({ profile }) => profile.title }],
  buttons: [{ key: 'saveTitle', command: ({ title }) => `title ${title || 'off'}` }],
  outcome: ({ profile }) => profile.title,
};

/** @type {FormPlan} */
const DESCRIPTION = {
  name: 'description',
  fields: [{ name: 'text', key: 'description', kind: 'text', most: 500, optional: true, usual: ({ profile }) => profile.description }],
  buttons: [{ key: 'saveDescription', command: ({ text }) => `description ${text || 'off'}` }],
  outcome: ({ profile }) => profile.description,
};

/** @type {FormPlan} */
const GOLD = {
  name: 'gold',
  fields: [{ name: 'gold', key: 'amount', kind: 'number' }],
  buttons: [
    { key: 'deposit', command: ({ gold }) => `deposit ${gold}` },
    { key: 'withdraw', command: ({ gold }) => `withdraw ${gold}` },
  ],
  outcome: ({ bank }) => bank.balance,
};

/**
 * @param {string} name The player's.
 * @param {unknown} data
 */
export function saveExport(name, data) {
  const address = URL.createObjectURL(new Blob([`${JSON.stringify(data, null, 2)}\n`], { type: 'application/json' }));
  html('a', { href: address, download: `rushlight-${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_MS);
}

/** @type {Section} */
export const profile = {
  title: 'profile',
  needsAccount: true,
  parts({ state, form }) {
    const { name, earned } = state.profile;
    return [
      entry(name, [label('shownAs')], name !== state.hero?.name && deed('title off', 'noTitle')),
      form(TITLE),
      earned.length > 0 && subheading('earnedTitles'),
      list(earned.map((title, index) => entry(title, [], deed(`title ${index + 1}`, 'wearTitle', title)))),
      form(DESCRIPTION),
      subheading('account'),
      buttonRow([deed('export', 'export'), deed('unregister', 'unregister', '', { class: 'grave', 'data-wary': true })]),
    ];
  },
};

/** @type {Section} */
export const bank = {
  title: 'bank',
  listed: (state) => state.bank.here,
  parts({ state, form }) {
    const { here, balance = 0, most = 0, locker = [] } = state.bank;
    if (!here) return [remark(label('noBank'))];
    const purse = state.hero?.gold ?? 0;
    const spare = stacks(carried(state).filter((one) => !isWorn(one)));
    return [
      entry(label('gold', { gold: balance }), [label('inBank')], balance > 0 && deed('withdraw all', 'withdrawAll')),
      entry(label('gold', { gold: purse }), [label('inPurse')], purse > 0 && deed('deposit all', 'depositAll')),
      form(GOLD),
      html('h4', {}, label('locker', { count: locker.length, most })),
      list(locker.map(({ id, name }) => entry(name, [], deed(`withdraw #${id}`, 'takeOut', name))), 'nothingInside'),
      subheading('carried'),
      list(
        spare.map(({ subject: { ref, name }, count }) => entry(counted(name, count), [], deed(`deposit ${ref}`, 'putInLocker', name))),
        'nothingCarried',
      ),
    ];
  },
};

/** @type {Section} */
export const achievements = {
  title: 'achievements',
  parts({ state }) {
    const { achievements: all, hidden } = state.honours;
    const rows = [...all]
      .sort((a, b) => Number(b.earned) - Number(a.earned))
      .map(({ title, summary, earned }) => {
        const row = entry(title, [summary], earned && html('span', { class: 'badge' }, label('earned')));
        row.toggleAttribute('data-faint', !earned);
        return row;
      });
    const count = { count: all.filter(({ earned }) => earned).length, most: all.length + hidden };
    return [
      remark(count.most > 0 ? label('earnedCount', count) : label('noAchievements')),
      list(rows),
      hidden > 0 && remark(label('secretCount', { count: hidden })),
    ];
  },
};

/** @type {Section} */
export const parked = {
  title: 'parked',
  parts({ state }) {
    const rows = state.parked.adventures.map(({ number, title, place, party, time }) =>
      entry(title, [place, party, dated(time)], buttonRow([deed(`resume ${number}`, 'resume', title), deed(`resume forget ${number}`, 'giveUp', title)])),
    );
    return [remark(label('parkNote')), state.parked.can_park && buttonRow([deed('park', 'park')]), list(rows, 'nothingParked')];
  },
};

/** @type {Section} The lists are shown in the story, where their commands can be pressed. */
export const staff = {
  title: 'staff',
  listed: ({ queues }) => queues.reports !== undefined,
  count: ({ queues }) => queues.reports ?? 0,
  parts: ({ state: { queues } }) => [
    entry(label('openReports', { count: queues.reports ?? 0 }), [], deed('reports', 'showReports', '', { 'data-leave': true })),
    entry(label('openBugs', { count: queues.bugs ?? 0 }), [], deed('bugs', 'showBugs', '', { 'data-leave': true })),
  ],
};
