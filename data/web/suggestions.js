// Decides what a press does to a command that the story suggests.

import { fold } from './fold.js';
import { LABELS, pageLanguage } from './labels.js';

/** A stray tap must not run these, and the help's examples of them are not meant to be run as they are. */
const WEIGHTY = new Set([
  ...['quit', 'leave', 'drop', 'give', 'sell', 'junk', 'split', 'lose', 'ignore'],
  ...['say', 'emote', 'chat', 'tell', 'reply', 'gossip', 'whisper', 'shout', 'bug'],
  ...['set', 'prompt', 'again', 'alias', 'unalias', 'password', 'register'],
  ...['reload', 'goto', 'reset', 'spawn', 'purge', 'heal', 'flag', 'announce', 'restart', 'shutdown'],
  ...['resetpassword', 'kick', 'mute', 'unmute', 'ban', 'unban'],
  ...['newbie', 'staff', 'deposit', 'withdraw', 'park', 'export', 'unregister'],
  ...['freeze', 'unfreeze', 'renameaccount', 'repair', 'transfer', 'invisible'],
]);

/** These only show something when they stand alone, and are weighty with more words. */
const WEIGHTY_WITH_WORDS = new Set([
  ...['mail', 'boards', 'friends', 'channel', 'title', 'description', 'parties', 'resume'],
  ...['report', 'reports', 'bugs', 'notes'],
]);
const ONLY_READS = /^(?:(?:mail|boards?) read(?: \d+)?|(?:resume|reports) \d+)$/;

/** From the first word in capitals to the end. */
const PLACEHOLDERS = /(?<= )\[?\p{Lu}{2,}(?!\p{Ll}).*/u;
const PARTY_CODE = / [A-Z\d]{6}$/;

/**
 * @param {string} line
 * @returns {{name: string, usage: string, rest: string}[]} Each verb that the longest known phrase at
 *   its start can mean, in English or the game's language.
 */
export function verbsIn(line) {
  const typed = `${fold(line).trim()} `;
  const found = Object.entries(LABELS[pageLanguage()].verbs).flatMap(([name, { usage, spellings }]) =>
    [name, ...spellings.map(fold)]
      .filter((phrase) => typed.startsWith(`${phrase} `))
      .map((phrase) => ({ name, usage, rest: typed.slice(phrase.length).trim() })),
  );
  const shortest = Math.min(...found.map(({ rest }) => rest.length));
  return found.filter(({ rest }) => rest.length === shortest);
}

/**
 * Whether the verb requires something, and has nothing but words of its own such as the "to" of `talk to`.
 * @param {{usage: string, rest: string}} verb
 */
function lacksWords({ usage, rest }) {
  const required = usage.replace(/\[.*\]/, '');
  return PLACEHOLDERS.test(required) && (!rest || fold(required.replace(PLACEHOLDERS, '')).endsWith(` ${rest} `));
}

/**
 * @param {string} text
 * @returns {{line: string, needs: 'nothing' | 'words' | 'consent'}} The line stops short of any placeholder.
 */
export function readSuggestion(text) {
  const verbs = verbsIn(text.replace(/^board\b/, 'boards'));
  const isCode = verbs.some(({ name }) => name === 'join') && PARTY_CODE.test(text);
  if (!isCode && PLACEHOLDERS.test(text)) return { line: text.replace(PLACEHOLDERS, ''), needs: 'words' };
  if (verbs.some(lacksWords)) return { line: `${text} `, needs: 'words' };
  const weighty = verbs.some(
    ({ name, rest }) =>
      WEIGHTY.has(name) || (name === 'party' && rest.includes(' ')) || (WEIGHTY_WITH_WORDS.has(name) && rest && !ONLY_READS.test(text)),
  );
  return { line: text, needs: weighty ? 'consent' : 'nothing' };
}
