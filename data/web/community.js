// The dialog for what players share and keep: mail, friends, channels, the bank and the rest.
//
// A section is drawn afresh from the state, all but its forms. The dialog covers the story, so it
// repeats the answer to each of its commands. These attributes say what a button does:
//   data-section  shows a view, and opens the dialog if need be
//   data-command  sends a command; with data-silent its answer is not repeated, with data-leave the
//                 dialog closes, and with data-wary the server may ask for a password
//   data-suggest  closes the dialog, and begins a line in the command field
//   data-speak    closes the dialog, and turns the chat to a channel
//   data-key      names a button, so that it keeps the focus when it is drawn again

import { buttonRow } from './action-buttons.js';
import { plainText } from './ansi.js';
import { Form } from './community-form.js';
import { badge, link, remark, unaliased } from './community-parts.js';
import { channels, friends, parties, player, report } from './community-people.js';
import { boards, letter, mail } from './community-posts.js';
import { achievements, bank, parked, profile, saveExport, staff } from './community-self.js';
import { byId, commandButton, fill, focusCommandLine, html, setText } from './dom.js';
import { label } from './labels.js';
import { reportUnsent } from './unsent.js';

/** @import { Chat } from './chat.js' */
/** @import { CommandLine } from './command-line.js' */
/** @import { FormPlan } from './community-form.js' */
/** @import { Section } from './community-parts.js' */
/** @import { Session } from './session.js' */
/** @import { Story } from './story.js' */

/** @type {Record<string, Section>} In the order of their tabs. */
const SECTIONS = { mail, letter, boards, friends, player, channels, parties, bank, achievements, parked, profile, report, staff };

const guestNote = () => [
  remark(label('guestsNote')),
  buttonRow([html('button', { type: 'button', class: 'primary', 'data-suggest': 'register ' }, label('register'))]),
];

export class Community {
  #dialog = /** @type {HTMLDialogElement} */ (byId('community'));
  #view = 'mail';
  /** The page that was last drawn. */
  #drawn = '';
  /** The world that the player was in when it was. */
  #game = '';
  /** @type {Map<string, Form>} By name, and whom they are about. */
  #forms = new Map();
  /** @type {Record<string, (string | null)[]>} From before a reload, for forms that have yet to be shown. */
  #drafts = {};
  /** @type {string[]} What the server said to the last command. */
  #answer = [];
  /** A command is on its way. */
  #busy = false;
  #session;
  #page;
  #changed;

  /**
   * @param {Session} session
   * @param {{story: Story, chat: Chat, commandLine: CommandLine}} page
   * @param {() => void} changed
   */
  constructor(session, page, changed) {
    this.#session = session;
    this.#page = page;
    this.#changed = changed;
    byId('community-button').addEventListener('click', () => this.#show(this.#mostPressing()));
    byId('community-close').addEventListener('click', () => this.#dialog.close());
    this.#dialog.addEventListener('close', changed);
    document.addEventListener('click', ({ target }) => {
      const button = target instanceof Element && target.closest('button');
      if (button) this.#press(button);
    });
  }

  get open() {
    return this.#dialog.open;
  }

  /**
   * @param {string} name
   * @param {any} body
   */
  hear(name, body) {
    // A file is saved only in answer to a line of the player's.
    if (name === 'Community.Export' && this.#session.answered) saveExport(this.#session.state.hero?.name ?? '', body);
  }

  snapshot() {
    return { ...this.#drafts, ...Object.fromEntries([...this.#forms].map(([key, form]) => [key, form.drafts])) };
  }

  /** @param {ReturnType<Community['snapshot']>} snapshot */
  restore(snapshot) {
    this.#drafts = snapshot;
  }

  clear() {
    this.#dialog.close();
    this.#forms.clear();
    this.#drafts = {};
    this.#view = 'mail';
  }

  render() {
    const { state, secret, link: connection } = this.#session;
    const waiting = Object.values(SECTIONS).reduce((sum, { count }) => sum + (count?.(state) ?? 0), 0);
    byId('community-button').hidden = !state.hero;
    byId('community-count').hidden = waiting === 0;
    setText(byId('community-count'), String(waiting));

    // The player is wanted elsewhere: at the password field, or in the adventure that they have gone to.
    const game = state.game?.id ?? '';
    const moved = game !== this.#game && !document.activeElement?.matches('#community :is(input, textarea)');
    this.#game = game;
    if (this.open && (secret || moved)) {
      this.#dialog.close();
      if (secret) this.#page.commandLine.focus();
      else focusCommandLine();
    }
    if (!this.open) {
      this.#drawn = '';
      this.#answer = [];
      for (const part of ['tabs', 'title', 'parts', 'answer', 'question']) byId(`community-${part}`).replaceChildren();
      return;
    }

    const focused = document.activeElement;
    this.#renderTabs();
    this.#renderSection();
    setText(byId('community-alert'), connection === 'online' ? (state.fight.yours ? label('yourTurn') : '') : label('waiting'));
    fill(byId('community-answer'), this.#answer.map((text) => html('p', {}, text)));
    this.#renderQuestion();
    if (focused && !focused.isConnected && !this.#dialog.contains(document.activeElement)) this.#refocus(focused);
  }

  /** The first section with something waiting, or else the one that was last shown. */
  #mostPressing() {
    const { state } = this.#session;
    const [name] = this.#view.split(' ');
    const last = SECTIONS[name].listed?.(state) === false ? 'mail' : this.#view;
    // A half-written letter comes first.
    if (name === 'letter') return last;
    return Object.keys(SECTIONS).find((one) => SECTIONS[one].count?.(state)) ?? last;
  }

  /** @param {string} view */
  #show(view) {
    if (view !== this.#view && !this.#session.confirmation) this.#answer = [];
    this.#view = view;
    if (!this.open) this.#dialog.showModal();
    this.#changed();
  }

  /** @param {HTMLButtonElement} button */
  #press(button) {
    const { section, command, echo = '', suggest, speak, silent, leave, wary } = button.dataset;
    const inside = this.#dialog.contains(button);
    if (section) this.#show(section);
    if (!inside) return;
    const sent = command && this.#run(command, echo, { silent: silent !== undefined, wary: wary !== undefined });
    if (suggest || speak || (sent && leave !== undefined)) this.#dialog.close();
    if (suggest) this.#page.commandLine.suggest(suggest);
    if (speak) this.#page.chat.speakOn(speak);
  }

  /**
   * @param {string} command
   * @param {string} echo
   * @param {{silent?: boolean, wary?: boolean}} [how]
   * @returns {boolean} Whether it was sent.
   */
  #run(command, echo, { silent = false, wary = false } = {}) {
    if (!this.#session.playing) return false;
    const { story } = this.#page;
    /** @type {string[]} */
    const lines = [];
    /** @param {string[]} answer */
    const finish = (answer) => {
      this.#busy = false;
      this.#answer = silent ? [] : answer.filter(Boolean);
    };
    this.#busy = true;
    this.#answer = [];
    story.echo(echo);
    return this.#session.send(command, {
      wary,
      heard: (spans) => lines.push(plainText(spans)),
      done: () => finish(lines),
      lost() {
        finish([label('unsent', { line: echo })]);
        reportUnsent(story, echo);
      },
    });
  }

  /**
   * @param {FormPlan} plan
   * @param {string} [about]
   */
  #form(plan, about = '') {
    const key = `${plan.name} ${about}`;
    const { state } = this.#session;
    let form = this.#forms.get(key);
    if (!form) {
      form = new Form(plan, about, {
        state: () => this.#session.state,
        run: (command, echo) => !(this.#busy && this.#session.answered) && this.#run(unaliased(command), echo),
        changed: this.#changed,
      });
      this.#forms.set(key, form);
      form.render(state);
      form.drafts = this.#drafts[key] ?? [];
    }
    form.render(state, this.#session.confirmation !== null);
    return form.element;
  }

  #renderTabs() {
    const { state } = this.#session;
    const [shown] = this.#view.split(' ');
    const current = SECTIONS[shown].under ?? shown;
    const tabs = Object.entries(SECTIONS)
      .filter(([name, { under, listed }]) => name === current || (!under && listed?.(state) !== false))
      .map(([name, { title, count }]) =>
        link(name, { 'aria-current': name === current && 'true', 'data-key': `tab ${name}` }, label(title), ' ', badge(count?.(state) ?? 0)),
      );
    fill(byId('community-tabs'), tabs);
  }

  #renderSection() {
    const { state } = this.#session;
    const [name, argument = ''] = this.#view.split(' ');
    const section = SECTIONS[name];
    const barred = section.needsAccount && state.hero?.guest;
    const parts = barred ? guestNote() : section.parts({ state, argument, form: (plan, about) => this.#form(plan, about) });
    const body = byId('community-parts');
    // Opening a post stays on the same page.
    const drawn = section === mail || section === boards ? name : this.#view;
    const turned = drawn !== this.#drawn;
    if (turned) body.replaceChildren();
    setText(byId('community-title'), label(section.title));
    fill(body, parts.map((part) => part || html('div', { hidden: true })));
    if (!turned) return;
    this.#drawn = drawn;
    byId('community-section').scrollTop = 0;
    const fields = /** @type {HTMLInputElement[]} */ (section === letter ? [...body.querySelectorAll('input, textarea')] : []);
    (fields.find(({ value }) => !value) ?? byId('community-title')).focus();
  }

  #renderQuestion() {
    const { confirmation } = this.#session;
    const question = byId('community-question');
    const asked = question.childElementCount > 0;
    if (!confirmation || this.#answer.length === 0) {
      question.replaceChildren();
      return;
    }
    const described = { 'aria-describedby': 'community-answer' };
    const no = commandButton(confirmation.no, label('cancel'), described, label('cancel'));
    fill(question, [commandButton(confirmation.yes, label('goAhead'), { class: 'primary', ...described }, label('goAhead')), no]);
    if (!asked) no.focus();
  }

  /** @param {Element} lost It had the focus, and is no longer on the page. */
  #refocus(lost) {
    const key = lost.getAttribute('data-key');
    const heir = [...this.#dialog.querySelectorAll('button')].find((button) => button.dataset.key === key);
    (heir ?? byId('community-title')).focus({ preventScroll: true });
  }
}
