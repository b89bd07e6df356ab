// Joins the session to the editor's panes.

import { byId, setText } from '../dom.js';
import { clearAnnouncements } from '../log.js';
import { Session } from '../session.js';
import { closeDialogs } from './dialogs.js';
import { useTypes } from './form/schema.js';
import { setUpSuggestions } from './form/suggestions.js';
import { Frame } from './frame.js';
import { ZoneMap } from './map/map.js';
import { Changes } from './panes/changes.js';
import { Checks } from './panes/checks.js';
import { Door } from './panes/door.js';
import { renderInspector, setUpInspector } from './panes/inspector.js';
import { Outline } from './panes/outline.js';
import { Play } from './panes/play.js';
import { renderWorlds } from './panes/worlds.js';
import { drawWith, focusSoon, redraw } from './redraw.js';
import { Requests } from './requests.js';
import { Source } from './source/source.js';
import { report } from './status.js';
import { Painter } from './tiles/painter.js';
import { Workspace } from './workspace.js';

const MODULES = ['Build 1', 'Char 1', 'Char.Login.Token 1', 'Room 1', 'Party 1', 'Game 1', 'Comm 1'];

if (!('L' in window && 'CodeMirror' in window)) {
  setText(byId('waiting'), 'The editor needs the packages libjs-codemirror and libjs-leaflet on the server.');
  throw new Error('A library is missing.');
}

const session = new Session(
  {
    line: (spans) => session.state.hero && game.story.write(spans),
    message: onMessage,
    greeted: () => focusSoon('#account'),
    returned() {},
    dropped: onDropped,
    ended: onEnded,
    changed: onChanged,
  },
  MODULES,
);
const requests = new Requests(session);
const workspace = new Workspace(requests);
const door = new Door(session);
const game = new Play(session);
const source = new Source(workspace);
const openSource = source.open.bind(source);
const map = new ZoneMap(workspace, play);
const painter = new Painter(workspace, play);
const outline = new Outline(workspace);
const checks = new Checks(workspace, openSource);
const changes = new Changes(workspace);
const frame = new Frame(workspace, () =>
  document.activeElement?.closest('#source') ? source.save() : workspace.sheet?.saveTyped(),
);
/** This connection has asked what there is to edit. */
let entered = false;
/** Why the server will not let this account build. */
let barred = '';

/** @param {string} room */
async function play(room) {
  if (!(await workspace.edit({ op: 'play', room })).ok) return;
  frame.openTray('play');
  focusSoon('#command');
}

async function enter() {
  entered = true;
  const { ok, types, reason, message = '' } = await requests.ask({ op: 'keys' });
  barred = reason === 'no_role' ? message : '';
  redraw();
  if (!ok) return;
  useTypes(types);
  await workspace.listWorlds();
  await workspace.refresh();
  if (document.activeElement === document.body) focusSoon(workspace.place.world ? '#map' : '#worlds button');
}

/**
 * @param {string} name
 * @param {any} body
 */
function onMessage(name, body) {
  requests.hear(name, body);
  door.hear(name, body);
  if (name === 'Build.Verdict') {
    checks.hear(body);
  } else if (name === 'Room.Info' && workspace.account) {
    // Only this tells the id of the hero's room.
    workspace.listWorlds();
  } else if (name === 'Comm.Channel.Text' && body.channel === 'party') {
    game.story.write([{ text: body.text, style: 'party' }]);
  } else if (name === 'Build.Changed' && workspace.account) {
    const isOpen = body.world === workspace.place.world;
    if (isOpen && body.name !== workspace.account.name)
      report(body.name ? `${body.name} saved: ${body.text}.` : 'The files have changed on disk.');
    if (isOpen || !workspace.place.world) workspace.refresh();
  }
}

function onDropped() {
  entered = false;
  requests.dropped();
  checks.dropped();
}

function onEnded() {
  entered = false;
  barred = '';
  workspace.leave();
  game.clear();
  report('');
  closeDialogs();
  clearAnnouncements();
}

function onChanged() {
  if (!entered && session.link === 'online' && session.state.hero) enter();
  redraw();
}

function scene() {
  if (!session.state.hero)
    return session.resumed || (session.link === 'connecting' && !session.door) ? 'waiting' : 'door';
  if (barred) return 'barred';
  if (!workspace.account) return 'waiting';
  return !workspace.place.world ? 'worlds' : workspace.plan ? 'editor' : 'waiting';
}

function render() {
  const { account, plan, place } = workspace;
  document.body.dataset.scene = scene();
  document.body.dataset.link = session.link;
  setText(byId('link-text'), session.retrying ? 'The connection is lost. Trying again; what you type is kept.' : '');
  setText(byId('builder'), session.state.hero?.name ?? '');
  setText(byId('barred-text'), barred);
  door.render();
  frame.render(source.hasUnsaved);
  game.render();
  if (account && !place.world) renderWorlds(workspace, account);
  renderInspector(workspace, { play, openSource });
  if (!plan) return;
  outline.render(plan);
  checks.render(plan);
  if (frame.tray === 'changes') changes.render(plan);
  if (place.view === 'source') source.render(plan);
  else if (place.view === 'tiles') painter.render(checks.route);
  else map.render(plan, checks.route);
}

setUpInspector();
setUpSuggestions(workspace);
drawWith(render);
byId('try-again').addEventListener('click', enter);
byId('log-out').addEventListener('click', () => session.send('quit'));
addEventListener('online', () => session.wake());
// A reload keeps what is unsaved, but closing the tab does not.
addEventListener(
  'beforeunload',
  (event) => (source.hasUnsaved || workspace.sheets.unsaved.length > 0) && event.preventDefault(),
);
session.connect();
