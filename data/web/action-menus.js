// A thing's menu, and the sheets that ask for a second thing. Each is null once its thing is gone.

import { STAY, buttonRow, counted, deedButton, entry, menuButton, opener, orElse, ownVerbButton, verbButton } from './action-buttons.js';
import { atHand, carried, hasLoot, inRoom, isWorn, oneOfEach, players, stacks } from './action-subjects.js';
import { commandButton } from './dom.js';
import { label } from './labels.js';

/** @import { Sheet } from './action-buttons.js' */
/** @import { Naming, Subject } from './action-subjects.js' */
/** @import { State } from './state.js' */

/**
 * @param {(state: State, subject: Subject) => Sheet} build
 * @returns {(state: State, ref: string) => Sheet | null}
 */
const about = (build) => (state, ref) => {
  const subject = atHand(state).find((one) => one.ref === ref);
  return subject ? build(state, subject) : null;
};

/** @param {State} state */
const receivers = (state) => [...oneOfEach(inRoom(state)).filter(({ sort }) => sort === 'creature'), ...players(state)];

/**
 * @param {State} state
 * @param {Subject} item
 */
const containersFor = (state, item) => atHand(state).filter((one) => one.contents && !one.corpse && one.ref !== item.ref);

/**
 * @param {State} state
 * @param {Subject} other
 */
const spareItems = (state, other) => oneOfEach(carried(state).filter((one) => !isWorn(one) && one.ref !== other.ref));

/** @param {Subject} subject */
function lidButtons(subject) {
  const { state, closable, sort } = subject;
  // What a container holds is shown here, so its menu stays.
  const after = sort === 'door' ? {} : STAY;
  if (state === 'locked') return [verbButton('open', subject, after), verbButton('unlock', subject, after)];
  if (state === 'closed') return [verbButton('open', subject, after), verbButton('lock', subject, after)];
  return closable ? [verbButton('close', subject, after)] : [];
}

/** @param {Subject} subject */
const useButtons = (subject) => [verbButton('use', subject), opener(`useOn ${subject.ref}`, {}, label('useOn'))];

/**
 * @param {State} state
 * @param {Subject} subject
 */
function carriedButtons(state, subject) {
  const { ref, name, attrib, offer } = subject;
  return [
    attrib.includes('W') && verbButton(isWorn(subject) ? 'remove' : 'wear', subject),
    ...useButtons(subject),
    receivers(state).length > 0 && opener(`giveTo ${ref}`, {}, label('giveTo')),
    containersFor(state, subject).length > 0 && opener(`putIn ${ref}`, {}, label('putIn')),
    offer > 0 && deedButton(`sell ${ref}`, label('sell'), name, {}, label('sellFor', { gold: offer })),
    verbButton('drop', subject),
  ];
}

/**
 * @param {State} state
 * @param {Subject} subject
 */
function creatureButtons(state, subject) {
  return [
    verbButton('talk', subject),
    subject.keepsShop && opener('wares', {}, label('shop')),
    ...(subject.attrib.includes('x') ? [] : [verbButton('attack', subject), verbButton('consider', subject)]),
    state.carried.length > 0 && opener(`gift ${subject.ref}`, {}, label('gift')),
  ];
}

/**
 * @param {State} state
 * @param {Subject} subject
 */
function buttonsBySort(state, subject) {
  if (subject.sort === 'carried') return carriedButtons(state, subject);
  if (subject.sort === 'creature') return creatureButtons(state, subject);
  if (subject.sort === 'door') return [];
  return subject.attrib.includes('t') ? [verbButton('take', subject)] : useButtons(subject);
}

/** @param {Subject} container An open one. */
function contentsOf({ ref, contents = [], gold = 0 }) {
  /** @type {(what: string, name: string, count: number) => Element} */
  const line = (what, name, count) => entry(counted(name, count), [], deedButton(`take ${what} from ${ref}`, label('take'), name, STAY));
  const kinds = contents.filter(({ name }, index) => contents.findIndex((one) => one.name === name) === index);
  const lines = kinds.map(({ id, name }) => line(`#${id}`, name, contents.filter((one) => one.name === name).length));
  if (gold > 0) lines.push(line('gold', label('gold', { gold }), 1));
  return orElse(lines, 'nothingInside');
}

export const thingSheet = about((state, subject) => {
  const { ref, name, contents, corpse } = subject;
  const buttons = buttonRow([
    Boolean(contents) && !corpse && opener(`fill ${ref}`, {}, label('fill')),
    ...lidButtons(subject),
    verbButton('examine', subject),
    ...subject.verbs.map((own) => ownVerbButton(own, subject)),
    ...buttonsBySort(state, subject),
    verbButton('search', subject),
  ]);
  return {
    title: name,
    note: subject.state && subject.state !== 'open' ? label(subject.state) : subject.uses,
    tools: [hasLoot(subject) && deedButton(`loot ${ref}`, label('takeAll'), name)],
    parts: [...(contents ? contentsOf(subject) : []), buttons],
  };
});

/** Each deed with two objects, and the word that stands between them in a command. */
const LINKS = { use: 'on', give: 'to', put: 'in' };

/**
 * Asks for whichever of a deed's two objects is still open.
 * @param {keyof typeof LINKS} verb
 * @param {Naming | null} first
 * @param {Naming | null} second
 * @param {Naming[]} choices
 * @returns {Sheet}
 */
function picker(verb, first, second, choices) {
  /** @type {(what?: Naming | null, other?: Naming | null) => string} */
  const sentence = (what, other) => label(`${verb}Deed`, { what: what?.name ?? '…', other: other?.name ?? '…' });
  const buttons = choices.map((choice) => {
    const [what, other] = [first ?? choice, second ?? choice];
    const command = `${verb} ${what.ref} ${LINKS[verb]} ${other.ref}`;
    return commandButton(command, sentence(what, other), verb === 'put' && !first ? STAY : {}, choice.name);
  });
  return { title: sentence(first, second), parts: orElse(buttons.length > 0 ? [buttonRow(buttons)] : [], 'nothingSuits') };
}

export const useOnSheet = about((state, item) => {
  const others = oneOfEach(atHand(state).filter(({ ref }) => ref !== item.ref));
  return picker('use', item, null, [...players(state), ...others]);
});
export const giveToSheet = about((state, item) => picker('give', item, null, receivers(state)));
export const putInSheet = about((state, item) => picker('put', item, null, containersFor(state, item)));
export const giftSheet = about((state, creature) => picker('give', null, creature, spareItems(state, creature)));
export const fillSheet = about((state, container) => picker('put', null, container, spareItems(state, container)));

/**
 * What the hero could spend a turn on, with the things that are used up first.
 * @param {State} state
 * @returns {Sheet}
 */
export function itemsSheet(state) {
  const spare = carried(state).filter((one) => !isWorn(one));
  spare.sort((a, b) => Number(b.consumable ?? false) - Number(a.consumable ?? false));
  const lines = stacks(spare).map(({ subject, count }) =>
    entry(counted(subject.name, count), [subject.uses], verbButton(subject.attrib.includes('W') ? 'wear' : 'use', subject), menuButton(subject)),
  );
  return { title: label('items'), parts: orElse(lines, 'nothingSuits') };
}
