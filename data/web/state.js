// The game as the server last described it. docs/gmcp.md defines each message.

/**
 * @typedef {'n' | 'e' | 's' | 'w' | 'ne' | 'se' | 'sw' | 'nw' | 'u' | 'd'} Direction
 * @typedef {{id: string, name: string, attrib: string}} Thing
 * @typedef {{name: string, hp: number, maxhp: number, state: 'present' | 'away' | 'gone' | 'down',
 *   room: string, here: boolean}} Member
 * @typedef {{name: string, hp: number, maxhp: number, initiative: number, foe: boolean,
 *   acting: boolean, id: string}} Fighter
 * @typedef {{num: number, name: string, area: string, environment: 'room' | 'tile' | 'dark',
 *   exits: Partial<Record<Direction, number>>,
 *   doors: Partial<Record<Direction, 'closed' | 'locked'>>}} Room
 */

/**
 * @typedef {{verb: string, name: string}} OwnVerb
 * @typedef {'open' | 'closed' | 'locked'} Lid
 * @typedef {{verbs: OwnVerb[], uses?: string, consumable?: boolean, state?: Lid, corpse?: boolean,
 *   gold?: number, contents?: {id: string, name: string}[]}} Details
 * @typedef {{direction: Direction, name: string, state: Lid, closable: boolean, verbs: OwnVerb[]}} Door
 * @typedef {{name: string, price: number, uses: string, details: string, suits: boolean}} Ware
 * @typedef {{id: string, name: string, summary: string, cost: number, ready: boolean,
 *   target: 'enemy' | 'enemies' | 'self' | 'ally' | 'allies' | 'passive'}} Skill
 * @typedef {Skill & {wait: number}} KnownSkill
 * @typedef {Skill & {branch: string, level: number}} UnlearntSkill
 */

/**
 * @typedef {{number: number, from: string, time: number, unread: boolean, text: string}} Post
 * @typedef {{name: string, state: 'online' | 'offline' | 'asking' | 'asked'}} Friend
 * @typedef {{name: string, state: 'built-in' | 'member' | 'owner' | 'invited', tag: boolean}} Channel
 * @typedef {{code: string, leader: string, size: number, title: string, note: string, own: boolean}} Listing
 * @typedef {{id: string, title: string, summary: string, earned: boolean}} Achievement
 * @typedef {{number: number, id: string, title: string, place: string, party: string, time: number}} Parked
 */

/**
 * @typedef {object} State
 * @property {{name: string, level: number, class: string, gold: number, guest: boolean, role: string} | null} hero
 * @property {{hp: number, maxhp: number, mp: number, maxmp: number, nl: number}} vitals
 * @property {Room | null} room
 * @property {Thing[]} here
 * @property {Thing[]} carried
 * @property {{code: string, mode: 'vote' | 'leader' | 'free', can_split: boolean, leader: string,
 *   members: Member[]}} party
 * @property {{needed: number, votes: Record<string, Direction>}} vote
 * @property {{round: number, turn: string, yours: boolean, order: Fighter[]}} fight
 * @property {{id: string, title: string, shared: boolean} | null} game
 * @property {{adventures: {id: string, title: string, summary: string}[]}} offer
 * @property {{choices: string[]}} question
 * @property {{language: string, verbs: string[], secret?: string[],
 *   directions: Partial<Record<Direction, string>>}} words
 * @property {{things: Record<string, Details | undefined>}} details
 * @property {{verbs: OwnVerb[], doors: Door[], players: string[]}} place
 * @property {{keepers: string[], wares: Ware[], offers: Record<string, number | undefined>}} shop
 * @property {{points: number, known: KnownSkill[], unlearnt: UnlearntSkill[]}} skills
 * @property {{auto: boolean, resting: boolean, tired: boolean}} stance
 * @property {{unread: number, posts: Post[]}} mail
 * @property {{name: string, unread: number, posts: Post[]}} board
 * @property {{friends: Friend[]}} friends
 * @property {{channels: Channel[]}} channels
 * @property {{parties: Listing[]}} listings
 * @property {{name: string, title: string, description: string, earned: string[]}} profile
 * @property {{here: boolean, balance?: number, most?: number, locker?: {id: string, name: string}[]}} bank
 * @property {{achievements: Achievement[], hidden: number}} honours
 * @property {{can_park: boolean, adventures: Parked[]}} parked
 * @property {{reports?: number, bugs?: number}} queues
 */

/** @type {Record<string, keyof State>} */
const FIELDS = {
  'Char.Status': 'hero',
  'Char.Vitals': 'vitals',
  'Room.Info': 'room',
  'Party.Info': 'party',
  'Party.Vote': 'vote',
  'Fight.Order': 'fight',
  'Game.Info': 'game',
  'Game.List': 'offer',
  'Game.Choices': 'question',
  'Game.Words': 'words',
  'Play.Things': 'details',
  'Play.Room': 'place',
  'Play.Shop': 'shop',
  'Play.Skills': 'skills',
  'Play.Stance': 'stance',
  'Community.Mail': 'mail',
  'Community.Board': 'board',
  'Community.Friends': 'friends',
  'Community.Channels': 'channels',
  'Community.Parties': 'listings',
  'Community.Profile': 'profile',
  'Community.Bank': 'bank',
  'Community.Achievements': 'honours',
  'Community.Parked': 'parked',
  'Community.Staff': 'queues',
};

/** @returns {State} */
export function blankState() {
  return {
    hero: null,
    vitals: { hp: 0, maxhp: 0, mp: 0, maxmp: 0, nl: 0 },
    room: null,
    here: [],
    carried: [],
    party: { code: '', mode: 'free', can_split: false, leader: '', members: [] },
    vote: { needed: 0, votes: {} },
    fight: { round: 0, turn: '', yours: false, order: [] },
    game: null,
    offer: { adventures: [] },
    question: { choices: [] },
    words: { language: '', verbs: [], directions: {} },
    details: { things: {} },
    place: { verbs: [], doors: [], players: [] },
    shop: { keepers: [], wares: [], offers: {} },
    skills: { points: 0, known: [], unlearnt: [] },
    stance: { auto: false, resting: false, tired: false },
    mail: { unread: 0, posts: [] },
    board: { name: '', unread: 0, posts: [] },
    friends: { friends: [] },
    channels: { channels: [] },
    listings: { parties: [] },
    profile: { name: '', title: '', description: '', earned: [] },
    bank: { here: false },
    honours: { achievements: [], hidden: 0 },
    parked: { can_park: false, adventures: [] },
    queues: {},
  };
}

/**
 * Ignores a message that is not state.
 * @param {State} state
 * @param {string} name
 * @param {any} body
 */
export function applyMessage(state, name, body) {
  const list = body?.location === 'inv' ? 'carried' : 'here';
  if (name === 'Char.Items.List') state[list] = body.items;
  else if (name === 'Char.Items.Remove') state[list] = state[list].filter(({ id }) => id !== body.item.id);
  else if (name === 'Char.Items.Add') state[list] = [...state[list].slice(0, body.index), body.item, ...state[list].slice(body.index)];
  else if (name === 'Play.Things.Change') {
    const kept = Object.entries(state.details.things).filter(([id]) => !body.remove.includes(id));
    state.details = { things: { ...Object.fromEntries(kept), ...body.add } };
  } else if (Object.hasOwn(FIELDS, name)) state[FIELDS[name]] = body;
}
