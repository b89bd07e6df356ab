// The list of keys and of the map's signs.

import { inform } from '../dialogs.js';
import { el, withCode } from '../elements.js';

const HELP = {
  Anywhere: [
    ['`Esc`', 'Back to the map. In the source, it lets `Tab` leave'],
    ['`/`', 'Search'],
    ['`Ctrl Z`, `Ctrl Y`', 'Undo and redo an edit'],
    ['`Ctrl S`', 'Save what you are typing'],
  ],
  'On the map': [
    ['Arrows, `PgUp`, `PgDn`', 'Follow an exit. `7` `9` `1` `3` are the diagonals'],
    ['`Shift` with those', 'Dig that way, or open the link and its door'],
    ['`Enter`', 'Go to the form'],
    ['`D`, `L`, `P`, `Delete`', 'Dig, link, play from here, delete'],
    ['`+`, `-`, `Ctrl` arrows', 'Zoom and pan'],
  ],
  'On tiles': [
    ['Arrows, `Space`', 'Move and paint. With `Shift`, the arrows paint too'],
    ['Any character of the palette', 'Paint it'],
  ],
  'Signs on the map': [
    ['`*2`, `&1`, `!`', 'Items, creatures, a problem'],
    ['`▲`, `▼`, `#`', 'Stairs, a way into a tile level'],
    ['A dashed room, an arrow', 'Another zone, a one-way link'],
  ],
};

/** @param {string[]} entry */
const line = ([keys, meaning]) => [el('dt', {}, ...withCode(keys)), el('dd', {}, ...withCode(meaning))];

export const showHelp = () =>
  inform(
    'Keys',
    ...Object.entries(HELP).map(([title, entries]) =>
      el('section', {}, el('h3', {}, title), el('dl', {}, ...entries.flatMap(line))),
    ),
  );
