// The real server, on loopback, with a store that is thrown away afterwards.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { eventually } from './wait.js';

const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));
const BINARY = resolve(process.env.RUSHLIGHT_BINARY || fromHere('../../../build/rushlight'));

const SETTINGS = {
  'server.listen': '127.0.0.1:0',
  'server.web_listen': '127.0.0.1:0',
  'store.path': 'store.db',
  'worlds.dir': fromHere('../worlds'),
  'worlds.bundled': 'off',
  'worlds.start': 'quay',
  'accounts.hash_memory_kib': 8,
  'accounts.hash_passes': 1,
  // However slow the machine, no turn is played for a player and nobody counts as away.
  'game.turn_seconds': 900,
  'game.away_seconds': 900,
  'game.grace_seconds': 900,
};

export class Server {
  log = '';
  #home = mkdtempSync(join(tmpdir(), 'rushlight-browser-'));
  #flags;
  #process = null;

  /** @param {Record<string, string | number>} [settings] */
  constructor(settings) {
    this.#flags = Object.entries({ ...SETTINGS, ...settings }).map(([key, value]) => `--${key}=${value}`);
    // Or the settings of an installed server would be read.
    writeFileSync(join(this.#home, 'config.ini'), '');
  }

  /** The web port, or 0 while there is none. */
  get port() {
    const named = [...this.log.matchAll(/to play: http:\/\/127\.0\.0\.1:(\d+)\//g)];
    return this.#running ? Number(named.at(-1)?.[1] ?? 0) : 0;
  }

  get #running() {
    return this.#process !== null && this.#process.exitCode === null && this.#process.signalCode === null;
  }

  get #surroundings() {
    return { cwd: this.#home, env: { ...process.env, HOME: this.#home, XDG_STATE_HOME: this.#home } };
  }

  /** @param {string} name Within the folder that is thrown away. */
  path(name) {
    return join(this.#home, name);
  }

  /**
   * @param {string} name
   * @param {'builder' | 'admin'} role
   */
  grant(name, role) {
    execFileSync(BINARY, ['account', 'grant', name, role, `--store.path=${SETTINGS['store.path']}`], { ...this.#surroundings, stdio: 'pipe' });
  }

  /** @param {string[]} [words] Another subcommand that serves the page. */
  async start(words = ['serve', ...this.#flags]) {
    this.log = '';
    this.#process = spawn(BINARY, words, { ...this.#surroundings, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of [this.#process.stdout, this.#process.stderr]) stream.setEncoding('utf8').on('data', (text) => (this.log += text));
    await once(this.#process, 'spawn');
    await eventually(() => assert.ok(this.port || !this.#running, `No web address in the log:\n${this.log}`));
    assert.ok(this.#running, `The server did not start:\n${this.log}`);
  }

  async restartInPlace() {
    const seen = this.log.length;
    this.#process.kill('SIGUSR2');
    await eventually(() => assert.match(this.log.slice(seen), /restarted as version/));
  }

  /** Fails if the server has crashed, or does not stop cleanly. */
  async stop() {
    this.#process.kill('SIGTERM');
    await eventually(() => assert.ok(!this.#running, `The server did not stop:\n${this.log}`));
    assert.equal(this.#process.exitCode, 0, this.log);
  }

  async discard() {
    if (this.#running && this.#process.kill('SIGKILL')) await once(this.#process, 'exit');
    rmSync(this.#home, { recursive: true, force: true });
  }
}
