// Someone at the page /build, and the files that they edit.

import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { scenario } from './scene.js';
import { becomes, eventually, shows } from './wait.js';

/** The bundled worlds, with whatever is built kept in `built` beside the store. */
const SETTINGS = { 'worlds.dir': '', 'worlds.bundled': 'on', 'worlds.start': 'town' };
/** A cell of the map, at the usual zoom. */
const CELL = { x: 148, y: 92 };

/** Three rooms in an L: the hall is east of the yard, and the cellar is south of the hall. */
export const KEEP = `{
  // Kept by hand.
  "game": {"title": "The Keep", "win-condition": {"in": "cellar"}},
  "graph": [
    {"id": "yard", "name": "Yard", "east": "hall"},
    {"id": "hall", "name": "Hall", "west": "yard", "south": "cellar"},
    {"id": "cellar", "name": "Cellar", "north": "hall"}
  ],
  "rooms": {
    "yard": {"description": "Cobbles."},
    "hall": {"description": "Rafters."},
    "cellar": {"description": "Barrels."}
  }
}
`;

/** A file of a world, in the server's own folder. */
export class WorldFile {
  /**
   * @param {import('./server.js').Server} server
   * @param {string} name
   */
  constructor(server, name) {
    this.path = server.path(name);
  }

  get text() {
    return readFileSync(this.path, 'utf8');
  }

  set text(text) {
    mkdirSync(dirname(this.path), { recursive: true });
    writeFileSync(this.path, text);
  }

  /**
   * Waits until part of its JSON has a value.
   * @param {(json: any) => unknown} read
   * @param {unknown} wanted
   */
  has(read, wanted) {
    return becomes(() => read(JSON.parse(this.text.replace(/^\s*\/\/.*/gm, ''))), wanted);
  }
}

export class Builder {
  /** @param {import('./player.js').Player} player */
  constructor(player) {
    this.player = player;
    this.page = player.page;
    this.page.on('dialog', (dialog) => dialog.accept());
  }

  /** @param {string} selector */
  at(selector) {
    return this.player.at(selector);
  }

  /** @param {(string | RegExp)[]} names Of buttons, to press in turn. */
  async presses(...names) {
    for (const name of names) await this.player.button(name).click();
  }

  /** @param {string[]} keys */
  async strikes(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** @param {string} name Such as "triggers 1 action". */
  field(name) {
    return this.at('#inspector').getByLabel(name, { exact: true }).and(this.at('input, textarea, select'));
  }

  /** Types in a field of the form, and leaves it. */
  async fills(name, text) {
    await this.field(name).fill(text);
    await this.field(name).blur();
  }

  /** @param {Record<string, string>} answers By label. It does not wait to see them accepted. */
  async submits(answers) {
    for (const [label, answer] of Object.entries(answers)) {
      const control = this.at('dialog').getByLabel(label, { exact: true });
      await ((await control.evaluate(({ tagName }) => tagName)) === 'SELECT'
        ? control.selectOption(answer)
        : control.fill(answer));
    }
    await this.at('dialog .primary').click();
  }

  /** @param {Record<string, string>} [answers] */
  async answers(answers = {}) {
    await this.submits(answers);
    await this.at('dialog').waitFor({ state: 'detached' });
  }

  /**
   * @param {string} key
   * @param {string} [owner] Such as "triggers 1".
   */
  async addsKey(key, owner) {
    await this.presses(owner ? `Add a key to ${owner}` : 'Add a key');
    await this.at('dialog input').fill(key);
    await this.strikes('Enter');
  }

  /** @param {string} title Of the selection. */
  sees(title) {
    return becomes(() => this.at('#inspector h3').allTextContents(), [title]);
  }

  /** @param {string} name Of something in the outline, or found by its search. */
  async finds(name) {
    await this.at('#search').fill(name);
    await this.strikes('Enter');
    await this.sees(name);
  }

  /** Where on the screen a spot of the map is, in cells from the selected room. */
  async spot(east, south) {
    const { x, y, width, height } = await eventually(
      async () => (await this.at('.ring').boundingBox()) ?? assert.fail('No room is selected.'),
    );
    return [x + width / 2 + east * CELL.x, y + height / 2 + south * CELL.y];
  }

  async clicksMap(east, south) {
    await this.page.mouse.click(...(await this.spot(east, south)));
  }

  /** Each end is a spot on the screen. */
  async drags(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 4 });
    await this.page.mouse.up();
  }

  async digs(way, name) {
    await this.presses(`Dig ${way}`);
    await this.answers({ 'Name of the new room': name });
    await this.sees(name);
  }

  /** @param {string} title Of a world, which the server may be yet to notice. */
  async opens(title) {
    await this.presses(new RegExp(`^${title}`));
    await shows(this.at('#world-title'), title);
    await this.at('#inspector .form').waitFor();
  }

  /** What the source view holds. */
  source() {
    return this.at('.CodeMirror').evaluate(({ CodeMirror }) => CodeMirror.getValue());
  }

  /** Selects a passage of the source, and types over it. */
  async retypes(passage, text) {
    await eventually(async () => assert.ok((await this.source()).includes(passage)));
    const wanted = (await this.source()).replace(passage, () => text);
    await this.at('.CodeMirror').evaluate(({ CodeMirror: editor }, old) => {
      const start = editor.getValue().indexOf(old);
      editor.focus();
      editor.replaceRange('', editor.posFromIndex(start), editor.posFromIndex(start + old.length));
      editor.setCursor(editor.posFromIndex(start));
    }, passage);
    await this.page.keyboard.insertText(text);
    await becomes(() => this.source(), wanted);
  }
}

/**
 * Makes an account in the game, is given a role, and goes on to the editor in the same tab.
 * @param {'builder' | 'admin'} [role]
 */
export async function arrive(scene, name, role = 'builder') {
  const player = await scene.visit();
  await player.registers(name);
  scene.server.grant(name, role);
  await player.reads(`Your role is now ${role}.`);
  await player.page.goto(`${player.origin}/build`);
  await shows(player.at('#worlds'), 'Choose a world');
  return new Builder(player);
}

/** Runs `rushlight edit` on a folder with this text, in place of the server, and follows its link. */
export async function editing(scene, text) {
  const { server } = scene;
  const file = new WorldFile(server, 'mine/keep/world.json');
  file.text = text;
  await server.stop();
  await server.start(['edit', 'mine/keep']);
  const link = await eventually(() => new URL(/open (\S+)/.exec(server.log)[1]));
  return { ann: new Builder(await scene.visit(link.pathname + link.hash)), file };
}

/** Ann has opened `KEEP`, with the yard selected. */
export async function inTheKeep(scene) {
  const { ann, file } = await editing(scene, KEEP);
  await ann.sees('Yard');
  return { ann, file };
}

/** A scenario on a server whose builders write only to its own temporary folder. A failure quotes the page's refusals. */
export function building(name, play) {
  async function playAndQuote(scene) {
    try {
      await play(scene);
    } catch (error) {
      const said = await Promise.all(
        scene.players.map((player) => player.at('#status, .remark p, .refusal').allTextContents()),
      );
      throw new Error(`The pages say: ${said.flat().join(' | ')}`, { cause: error });
    }
  }
  scenario(name, playAndQuote, SETTINGS);
}
