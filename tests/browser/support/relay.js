// One browser's network: it can be cut, and keeps its address when the server takes a new port.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export class Relay {
  /** How many connections have been turned away. */
  refused = 0;
  #listener = createServer({ noDelay: true }, (socket) => this.#carry(socket));
  #sockets = new Set();
  #cut = false;
  #server;

  /** @param {import('./server.js').Server} server */
  constructor(server) {
    this.#server = server;
  }

  /** @returns {Promise<string>} The origin. */
  async open() {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${this.#listener.address().port}`;
  }

  /** Drops every connection, and refuses new ones until `mend`. */
  cut() {
    this.#cut = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  mend() {
    this.#cut = false;
  }

  close() {
    this.cut();
    this.#listener.close();
  }

  #carry(near) {
    const { port } = this.#server;
    if (this.#cut || !port) {
      this.refused += 1;
      near.destroy();
      return;
    }
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    for (const [from, to] of [[near, far], [far, near]]) {
      this.#sockets.add(from);
      from.on('close', () => this.#sockets.delete(from));
      from.on('error', () => to.end());
      from.pipe(to);
    }
  }
}
