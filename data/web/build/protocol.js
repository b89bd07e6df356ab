// What the server says to an editor. docs/gmcp.md defines each message.

/**
 * @typedef {{kind: string, id: string}} Thing
 * @typedef {Thing & {name: string}} NamedThing
 * @typedef {{ok: boolean, message?: string, reason?: string} & Record<string, any>} Reply
 * @typedef {{op: string} & Record<string, unknown>} Request
 */

/**
 * @typedef {{id: string, title: string, shared: boolean, draft: boolean, may_edit: boolean,
 *   builders?: string[]}} World
 * @typedef {{name: string, admin: boolean, adventures: number, message_bytes: number, only: string,
 *   here: {world: string, room: string}, worlds: World[]}} Account
 * @typedef {{id: string, name: string, draft: boolean, may_edit: boolean, builders?: string[]}} Zone
 */

/**
 * @typedef {{level: string, x: number, y: number}} Tile
 * @typedef {{to?: string, play?: string, door?: 'open' | 'closed' | 'locked', hidden?: boolean,
 *   key?: string}} Exit
 * @typedef {{id: string, name: string, zone: string, floor: number, x: number, y: number, items: number,
 *   npcs: number, tile?: Tile, exits: Record<string, Exit>}} Room
 * @typedef {{error: boolean, file: string, line: number, column: number, message: string, room?: string,
 *   thing?: Thing}} Problem
 */

/**
 * The reply to `open`. It has no `world` if that has never loaded.
 * @typedef {object} Plan
 * @property {{name: string, may_edit: boolean}[]} files
 * @property {Problem[]} problems
 * @property {World & {start: string}} [world]
 * @property {string} zone
 * @property {Zone[]} zones
 * @property {NamedThing[]} things
 * @property {Room[]} rooms
 */

/**
 * The reply to `get`.
 * @typedef {{value: any, shapes: string[], may_edit: boolean, zone: string,
 *   places: {file: string, line: number, bundled: boolean}[], used_by: Thing[],
 *   script?: {file: string, text: string}}} Details
 */

/**
 * @typedef {{commands: string[], path: {room: string, tile?: Tile}[], reason?: string}} Route
 * @typedef {{world: string, verdict: 'winnable' | 'unwinnable' | 'unknown', reason: string, complete: boolean,
 *   dice_matter: boolean, heroes: number, fights_assumed: number, walkthrough: Route, dead_ends: Route[]}} Verdict
 * @typedef {{number: number, name: string, time: number, text: string, undo: boolean, taken_back: boolean}} Change
 */

/**
 * @typedef {{kind: 'word' | 'text' | 'flag' | 'number' | 'roll' | 'choice' | 'object' | 'either',
 *   count: 'one' | 'list' | 'only-list' | 'by-id', names: string[], of?: string, words?: string,
 *   least?: number, most?: number}} Type
 * @typedef {Type & {name: string, default: string, help: string}} Key
 * @typedef {Record<string, {keys?: Key[], either?: Type[]}>} Types
 */

export {};
