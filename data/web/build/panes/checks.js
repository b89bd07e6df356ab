// A world's problems, and what the solver makes of an adventure.

import { byId } from '../../dom.js';
import { announce } from '../../log.js';
import { button, el, show, withCode } from '../elements.js';
import { askHowToWin } from '../jobs.js';
import { redraw } from '../redraw.js';
import { counted } from '../words.js';

/** @import { Plan, Problem, Route, Verdict } from '../protocol.js' */
/** @import { Workspace } from '../workspace.js' */

const PAUSE_MS = 500;
const VERDICTS = { winnable: 'Winnable', unwinnable: 'Cannot be won', unknown: 'Not known to be winnable' };

/** @param {string} clause */
const sentence = (clause) => clause && `${clause[0].toUpperCase()}${clause.slice(1)}`.replace(/\.?$/, '.');

export class Checks {
  #workspace;
  #openSource;
  /** @type {Verdict | null} */
  #latest = null;
  /** The world that the solver is at work on. */
  #solving = '';
  /** The files have changed since the solver was last asked. */
  #stale = false;
  #timer = 0;
  /** Which of the routes is drawn, or -1 for none. */
  #drawn = 0;

  /**
   * @param {Workspace} workspace
   * @param {(file: string, line?: number) => void} openSource
   */
  constructor(workspace, openSource) {
    this.#workspace = workspace;
    this.#openSource = openSource;
    workspace.watchers.push(() => {
      this.#stale = workspace.plan?.world?.shared === false;
      this.#solveSoon();
    });
  }

  get #verdict() {
    return this.#latest?.world === this.#workspace.place.world ? this.#latest : null;
  }

  /** @returns {Route[]} */
  get #routes() {
    const { verdict, walkthrough, dead_ends: deadEnds = [] } = this.#verdict ?? {};
    return [...(walkthrough && verdict === 'winnable' ? [walkthrough] : []), ...deadEnds];
  }

  /** The one to draw on the map. */
  get route() {
    return this.#drawn < 0 ? undefined : (this.#routes[this.#drawn] ?? this.#routes[0]);
  }

  /** @param {Verdict} verdict */
  hear(verdict) {
    if (verdict.verdict !== this.#verdict?.verdict) announce(`${VERDICTS[verdict.verdict]}.`);
    this.#latest = verdict;
    if (this.#solving === verdict.world) this.#solving = '';
    this.#solveSoon();
  }

  dropped() {
    this.#solving = '';
  }

  /** @param {Plan} plan */
  render({ problems, world }) {
    const verdict = this.#verdict?.verdict;
    const errors = problems.filter(({ error }) => error).length;
    const busy = this.#stale || this.#solving === world?.id;
    show(
      byId('summary'),
      errors > 0 && el('span', { class: 'chip bad' }, counted(errors, 'error')),
      problems.length > errors && el('span', { class: 'chip doubtful' }, counted(problems.length - errors, 'warning')),
      !verdict && busy && el('small', {}, 'Solving…'),
      verdict &&
        el(
          'span',
          { class: `chip ${verdict === 'winnable' ? 'good' : 'doubtful'}`, 'data-busy': busy },
          VERDICTS[verdict],
        ),
    );
    // Problems come first, since a walkthrough can be long.
    show(
      byId('checks'),
      problems.length > 0 && el('ul', { class: 'problems' }, ...problems.map((one) => this.#problemLine(one))),
      world?.shared === false && el('section', { class: 'verdict', 'aria-busy': String(busy) }, ...this.#solverParts()),
      problems.length === 0 && el('p', { class: 'empty' }, 'No errors or warnings.'),
    );
  }

  #solverParts() {
    const workspace = this.#workspace;
    if (!this.#verdict) return [el('p', { class: 'empty' }, 'The solver is playing the adventure…')];
    const { verdict, reason, complete, heroes, dice_matter: diceMatter, fights_assumed: fights } = this.#verdict;
    const remarks = [
      fights > 0 && `${fights} of its fights ${fights > 1 ? 'were' : 'was'} taken as won.`,
      heroes > 1 && `It was won by ${heroes} heroes.${reason ? ' One cannot win.' : ''}`,
      sentence(reason),
      diceMatter && 'The dice matter.',
      verdict === 'winnable' && !complete && 'Not every way of playing was tried.',
    ];
    return [
      el(
        'p',
        {},
        el('b', { class: verdict }, `${VERDICTS[verdict]}.`),
        ' ',
        ...withCode(remarks.filter(Boolean).join(' ')),
      ),
      verdict === 'unwinnable' &&
        workspace.mayEdit('') &&
        el(
          'div',
          { class: 'buttons' },
          button('Set how it is won', () => askHowToWin(workspace)),
        ),
      el('ul', {}, ...this.#routes.map((route, index) => this.#routeLine(route, index))),
    ];
  }

  /**
   * @param {Route} route
   * @param {number} index
   */
  #routeLine(route, index) {
    const isDrawn = route === this.route;
    const toggle = () => {
      this.#drawn = isDrawn ? -1 : index;
      redraw();
    };
    const isDeadEnd = route.reason !== undefined;
    const properties = {
      class: isDeadEnd ? 'route dead' : 'route',
      'aria-pressed': String(isDrawn),
      title: 'Draw it on the map',
    };
    const commands = el('span', { class: 'commands' }, route.commands.join(', '));
    return el(
      'li',
      {},
      button(isDeadEnd ? 'Dead end' : 'Walkthrough', toggle, properties),
      el('p', {}, isDeadEnd && `${sentence(route.reason ?? '')} `, commands),
    );
  }

  /** @param {Problem} problem */
  #problemLine({ error, file, line, message, thing }) {
    const { plan } = this.#workspace;
    const openSource = () => this.#openSource(file, line);
    // What has an error may be missing from the world that last loaded.
    const open = thing && !error && plan?.world ? () => this.#workspace.select(thing) : openSource;
    const text = el(
      'span',
      {},
      el('b', { class: error ? 'bad' : 'doubtful' }, error ? 'Error' : 'Warning'),
      ' ',
      ...withCode(message),
    );
    return el(
      'li',
      {},
      button(text, open, { class: 'problem' }),
      file !== '' && button(`${file}:${line}`, openSource, { class: 'link' }),
    );
  }

  /** One run at a time, and another after it if the world changed meanwhile. */
  #solveSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const { world } = this.#workspace.place;
      if (!this.#stale || this.#solving === world) return;
      this.#stale = false;
      this.#solving = world;
      if (!(await this.#workspace.ask({ op: 'solve' })).ok) this.#solving = '';
      redraw();
    }, PAUSE_MS);
    redraw();
  }
}
