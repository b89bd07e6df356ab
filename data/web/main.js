// Joins the session to the panes.

import { Actions } from './actions.js';
import { Chat } from './chat.js';
import { CommandLine } from './command-line.js';
import { byId, focusCommandLine } from './dom.js';
import { openDrawer, setUpDrawers } from './drawers.js';
import { renderFight } from './fight.js';
import { Invitation } from './invitation.js';
import { LanguagePicker } from './language.js';
import { renderLinkStatus, setUpLinkStatus } from './link-status.js';
import { clearAnnouncements } from './log.js';
import { MapPane } from './map.js';
import { renderMasthead } from './masthead.js';
import { renderOffers } from './offers.js';
import { renderParty, setUpParty } from './party.js';
import { Session } from './session.js';
import { Story } from './story.js';
import { renderThings } from './things.js';
import { reportUnsent } from './unsent.js';

const story = new Story();
const map = new MapPane(renderSoon);
const session = new Session({
  line: (spans) => story.write(spans),
  message: onMessage,
  dropped: onDropped,
  ended: onEnded,
  changed: renderSoon,
});
const chat = new Chat(session, story);
const commandLine = new CommandLine(session, story);
const actions = new Actions(session, renderSoon);
const invitation = new Invitation(session);
const languagePicker = new LanguagePicker(session, renderSoon);
let renderDue = false;

/**
 * @param {string} name
 * @param {any} body
 */
function onMessage(name, body) {
  map.hear(name, body);
  actions.hear(name, body);
  if (name === 'Comm.Channel.Text' && body.channel === 'party') {
    chat.hear(body);
  }
}

/** @param {boolean} expected */
function onDropped(expected) {
  commandLine.dropped(expected);
  invitation.dropped();
}

/**
 * Leaves nothing of the player for whoever uses the tab next. The panes follow the state, which is blank.
 * @param {boolean} sentAway
 */
function onEnded(sentAway) {
  for (const part of [story, chat, commandLine, map, actions, languagePicker]) part.clear();
  clearAnnouncements();
  openDrawer('');
  invitation.ended(sentAway);
}

/** Once for all the messages that arrive together. */
function renderSoon() {
  if (renderDue) return;
  renderDue = true;
  queueMicrotask(() => {
    renderDue = false;
    render();
  });
}

function render() {
  const { state } = session;
  languagePicker.update();
  invitation.update();

  if (state.hero && document.activeElement === byId('guest')) focusCommandLine();
  document.body.dataset.scene = state.hero ? 'game' : session.resumed ? 'return' : 'door';
  document.body.dataset.link = session.link;
  document.body.toggleAttribute('data-playing', session.playing);
  byId('guest').setAttribute('aria-disabled', String(!session.askingName));

  renderLinkStatus(session);
  renderMasthead(state);
  renderParty(state);
  renderFight(state);
  renderOffers(state);
  renderThings(state);
  actions.render(state);
  map.render(state);
  chat.render();
  commandLine.render();
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  if (!(target instanceof Element)) return;
  if (target.closest('button[type="button"]')) commandLine.turnAway();
  const button = target.closest('[data-command]');
  // At any other time the server would take the command for a name or a password.
  if (button && (button.id === 'guest' ? session.askingName : session.playing)) {
    const command = button.getAttribute('data-command') ?? '';
    const echo = button.getAttribute('data-echo') ?? command;
    session.send(command, { lost: () => reportUnsent(story, echo) });
    story.echo(echo);
  } else if (target.matches('#story kbd')) {
    commandLine.suggest(target.textContent ?? '');
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const chatField = byId('chat-input');
  if (event.key === 'F2' && event.target !== chatField) {
    event.preventDefault();
    openDrawer('chat');
    chatField.focus();
  } else if (event.key === 'F2' || event.key === 'Escape') {
    openDrawer('');
    commandLine.focus();
  }
}

setUpDrawers();
setUpParty();
setUpLinkStatus(session);
document.addEventListener('click', onClick);
document.addEventListener('keydown', onKey);
byId('skip').addEventListener('click', () => commandLine.focus());
byId('register').addEventListener('click', () => commandLine.suggest('register '));
session.connect();
focusCommandLine();
