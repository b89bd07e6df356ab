// A small game beside the map, on the editor's own connection.

import { byId, inputById, setText } from '../../dom.js';
import { History } from '../../history.js';
import { partyLink } from '../../invitation.js';
import { setUpParty } from '../../party.js';
import { revealsSecret, wordsBeforeSecret } from '../../secrets.js';
import { Story } from '../../story.js';
import { button, show } from '../elements.js';

/** @import { Session } from '../../session.js' */

export class Play {
  story = new Story();
  #session;
  #history = new History();
  #input = inputById('command');

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const input = this.#input;
    setUpParty();
    byId('command-line').addEventListener('submit', (event) => {
      event.preventDefault();
      if (this.#run(input.value)) input.value = '';
    });
    input.addEventListener('keydown', (event) => {
      if ((event.key !== 'ArrowUp' && event.key !== 'ArrowDown') || session.wary) return;
      event.preventDefault();
      input.value = this.#history.step(event.key === 'ArrowUp' ? -1 : 1, input.value);
    });
    byId('story').addEventListener('click', ({ target }) => {
      if (!(target instanceof Element) || !target.matches('kbd')) return;
      input.value = target.textContent ?? '';
      input.focus();
    });
  }

  clear() {
    this.story.clear();
    this.#history = new History();
    this.#input.value = '';
  }

  render() {
    const { state, secret, prompt } = this.#session;
    const { code, members } = state.party;
    this.#input.type = secret ? 'password' : 'text';
    setText(byId('prompt'), prompt);
    setText(
      byId('whereabouts'),
      [state.room?.name, members.length > 1 && members.map(({ name }) => name).join(', ')].filter(Boolean).join(' · '),
    );
    byId('share').hidden = !code;
    inputById('party-link').value = code && partyLink(code);
    const inAdventure = state.game?.shared === false;
    show(
      byId('play-jobs'),
      !code && button('Invite a friend', () => this.#run('party create')),
      inAdventure && button('Start again', () => this.#run('reset game')),
      inAdventure && button('Leave', () => this.#run('leave')),
    );
  }

  /**
   * @param {string} line
   * @returns {boolean} Whether it was sent.
   */
  #run(line) {
    const session = this.#session;
    const mayBeSecret = wordsBeforeSecret(line, session.state) > 0;
    const isSecret = session.wary || mayBeSecret;
    if (!session.send(line, { wary: mayBeSecret })) return false;
    this.story.echo(isSecret ? '…' : line, isSecret || revealsSecret(line));
    if (!isSecret) this.#history.add(line);
    return true;
  }
}
