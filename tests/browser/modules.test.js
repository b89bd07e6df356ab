// The cases that a game seldom reaches, put straight to the page's modules.

import assert from 'node:assert/strict';
import { scenario } from './support/scene.js';

scenario('the stream reads the same wherever it is cut, and an endless message is dropped', async (scene) => {
  const { page } = await scene.visit();
  const { readings, afterFlood } = await page.evaluate(async () => {
    const { IAC, LONGEST_SUBNEGOTIATION, TelnetDecoder, WILL, encodeSub, utf8 } = await import('/telnet.js');
    const read = (...pieces) => {
      const decoder = new TelnetDecoder();
      const events = pieces.flatMap((piece) => decoder.feed(piece));
      return events.map(({ type, text, option, body }) => text ?? `<${[type, option, body].join(' ').trim()}>`).join('');
    };
    const bytes = Uint8Array.of(...utf8('Жаба 🐸'), IAC, WILL, 1, ...encodeSub(201, [7, IAC, 8]), ...utf8('>'), IAC, 239);
    return {
      readings: [...new Set([...bytes.keys()].map((cut) => read(bytes.subarray(0, cut), bytes.subarray(cut))))],
      afterFlood: read([IAC, 250], new Uint8Array(LONGEST_SUBNEGOTIATION + 1), [IAC, 240], utf8('next')),
    };
  });
  assert.deepEqual(readings, ['Жаба 🐸<option 1><sub 201 7,255,8>><prompt>']);
  assert.equal(afterFlood, 'next');
});
