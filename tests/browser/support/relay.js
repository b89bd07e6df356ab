// One browser's network: it can be cut, and keeps its address when the server takes a new port.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export class Relay {
  /** How many connections have been turned away. */
  refused = 0;
  /** How many have been left hanging. */
  ignored = 0;
  /** The next WebSocket on which the server says this is dropped before it arrives, which empties it. */
  dropAt = '';
  #listener = createServer({ noDelay: true }, (socket) => this.#carry(socket));
  #sockets = new Set();
  /** @type {'up' | 'cut' | 'silent'} What a new connection meets. */
  #state = 'up';
  #upgraded = new WeakSet();
  #silenced = new WeakSet();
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
    this.#state = 'cut';
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Nothing more passes on any WebSocket, not even its end, and new connections hang until `mend`. */
  silence() {
    this.#state = 'silent';
    for (const socket of this.#sockets) if (this.#upgraded.has(socket)) this.#silenced.add(socket);
  }

  mend() {
    this.#state = 'up';
  }

  close() {
    this.cut();
    this.#listener.close();
  }

  #carry(near) {
    const { port } = this.#server;
    if (this.#state === 'silent') {
      this.ignored += 1;
      this.#sockets.add(near.on('error', () => {}));
      return;
    }
    if (this.#state === 'cut' || !port) {
      this.refused += 1;
      near.destroy();
      return;
    }
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    far.on('data', (bytes) => {
      if (bytes.includes('HTTP/1.1 101')) this.#upgraded.add(near).add(far);
      if (!this.#upgraded.has(far) || !this.dropAt || !bytes.includes(this.dropAt)) return;
      for (const socket of [near, far]) socket.destroy();
      this.dropAt = '';
    });
    for (const [from, to] of [[near, far], [far, near]]) {
      const passes = () => to.writable && !this.#silenced.has(from);
      this.#sockets.add(from);
      from.on('close', () => this.#sockets.delete(from));
      from.on('data', (bytes) => passes() && to.write(bytes));
      for (const event of ['end', 'error']) from.on(event, () => passes() && to.end());
    }
  }
}
