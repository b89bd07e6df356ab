// Joins the session to the panes.

import { Actions } from './actions.js';
import { Chat, belongsInChat } from './chat.js';
import { CommandLine } from './command-line.js';
import { Community } from './community.js';
import { renderCompass } from './compass.js';
import { byId, focusCommandLine } from './dom.js';
import { renderDoor } from './door.js';
import { guardAgainstDoublePresses } from './double-press.js';
import { makeRoom, openDrawer, setUpDrawers } from './drawers.js';
import { isFighting, renderFight } from './fight.js';
import { Invitation } from './invitation.js';
import { Keepsake } from './keepsake.js';
import { LanguagePicker } from './language.js';
import { renderLinkStatus, setUpLinkStatus } from './link-status.js';
import { clearAnnouncements } from './log.js';
import { MapPane } from './map.js';
import { renderMasthead } from './masthead.js';
import { renderOffers } from './offers.js';
import { renderParty, setUpParty } from './party.js';
import { Session } from './session.js';
import { Story } from './story.js';
import { readSuggestion } from './suggestions.js';
import { renderThings } from './things.js';
import { setUpTyping } from './typing.js';
import { reportUnsent } from './unsent.js';

// First, so that no other listener hears the clicks that it stops.
guardAgainstDoublePresses();

const story = new Story();
const map = new MapPane(renderSoon);
const session = new Session({
  line: (spans) => story.write(spans),
  message: onMessage,
  greeted: () => story.clear(),
  returned: () => keepsake.restore(),
  dropped: onDropped,
  ended: onEnded,
  changed: renderSoon,
});
const chat = new Chat(session, story, renderSoon);
const commandLine = new CommandLine(session, story);
const actions = new Actions(session, renderSoon);
const community = new Community(session, { story, chat, commandLine }, renderSoon);
const invitation = new Invitation(session);
const languagePicker = new LanguagePicker(session, renderSoon);
const keepsake = new Keepsake({ story, chat, commandLine, community, drawers: setUpDrawers(renderSoon) });
let renderDue = false;

/**
 * @param {string} name
 * @param {any} body
 */
function onMessage(name, body) {
  map.hear(name, body);
  actions.hear(name, body);
  community.hear(name, body);
  if (name === 'Comm.Channel.Text' && belongsInChat(body.channel)) chat.hear(body);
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
  for (const part of [story, chat, commandLine, map, actions, community, languagePicker, keepsake]) part.clear();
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

  renderDoor(session);
  document.body.dataset.scene = state.hero ? 'game' : session.resumed ? 'return' : 'door';
  document.body.dataset.link = session.link;
  document.body.toggleAttribute('data-playing', session.playing);
  document.body.toggleAttribute('data-fighting', isFighting(state));
  makeRoom(state);

  renderLinkStatus(session);
  renderParty(state);
  renderFight(state);
  renderOffers(state);
  renderCompass(state);
  story.foldAway(state.question.choices);
  renderThings(state);
  actions.render(state);
  map.render(state);
  chat.render();
  renderMasthead(state, chat.unread);
  commandLine.render();
  community.render();
}

/**
 * @param {string} command
 * @param {string} echo
 */
function run(command, echo) {
  session.send(command, { lost: () => reportUnsent(story, echo) });
  story.echo(echo);
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  if (!(target instanceof Element)) return;
  if (target.closest('button[type="button"]')) commandLine.turnAway();
  // The dialog sends its own commands.
  if (target.closest('#community')) return;
  const button = target.closest('[data-command]');
  // At any other time the server would take the command for a name or a password.
  if (button && (button.id === 'guest' ? session.askingName : session.playing)) {
    const command = button.getAttribute('data-command') ?? '';
    run(command, button.getAttribute('data-echo') ?? command);
  } else if (target.matches('#story kbd')) {
    const { line, needs } = readSuggestion(target.textContent ?? '');
    if (needs === 'nothing' && (session.playing || session.askingName)) run(line, line);
    else commandLine.suggest(line);
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (community.open) return;
  if (event.key === 'F2' && !byId('chat-form').contains(document.activeElement)) {
    event.preventDefault();
    chat.focus();
  } else if (event.key === 'F2' || event.key === 'Escape') {
    openDrawer('');
    commandLine.focus();
  }
}

setUpTyping(commandLine);
setUpParty();
setUpLinkStatus(session);
document.addEventListener('click', onClick);
document.addEventListener('keydown', onKey);
byId('skip').addEventListener('click', () => commandLine.focus());
byId('register').addEventListener('click', () => commandLine.suggest('register '));
session.connect();
focusCommandLine();
