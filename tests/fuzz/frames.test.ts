import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findNumber } from '../support/play.js';
import { serverProcess } from '../support/process.js';
import { rawClient } from '../support/raw.js';
import { KEY } from '../support/site.js';
import { junk, mostly, runs } from './inputs.js';

const DEEP = '['.repeat(7000) + ']'.repeat(7000);
const PLACEHOLDER = '{"_placeholder":true,"num":0}';

const value = fc.oneof(
  junk.map((one) => JSON.stringify(one)),
  fc.constantFrom(DEEP, PLACEHOLDER, '{"toString":1}', '{"toJSON":1}', '{', ''),
);
const argument = fc.oneof(
  value,
  value.map((move) => `{"round":1,"seq":1,"move":{"guess":${move}}}`),
  value.map((settings) => `{"type":"start","game":"maze","settings":${settings}}`),
  value.map((type) => `{"type":${type}}`),
);
const event = mostly(
  fc
    .constantFrom('move', 'command', 'players', 'leave', 'error', 'disconnect', 'newListener')
    .map((name) => `"${name}"`),
  value,
  5,
);

/** Socket.IO packets as no client library would write them: a type, a namespace, an id and data. */
const packet = fc.oneof(
  fc
    .tuple(fc.constantFrom('2', '21', '51-1'), event, fc.array(argument, { maxLength: 2 }))
    .map(([head, name, rest]) => `${head}[${[name, ...rest]}]`),
  fc
    .tuple(
      fc.constantFrom(...'01234569', '51-', '599999-', '61-'),
      fc.constantFrom('', '/,', '/other,', '/__proto__,'),
      fc.constantFrom('', '1', '9'.repeat(400)),
      value,
    )
    .map((parts) => parts.join('')),
  fc.uint8Array(),
);

test('no packet ends the process or throws in it, over either transport', async () => {
  const server = await serverProcess({ flags: ['--log-level', 'error'] });
  try {
    const room = await server.openRoom();
    const { code } = room;
    const player = { code, role: 'player', name: 'Fuzz', seat: 'the seat of the fuzzer' };
    const auth = fc.constantFrom<object>(player, { code, role: 'host', key: KEY });
    const sam = await room.join('Sam');
    await room.start('number', { ends: 'host' });

    const property = fc.asyncProperty(
      auth,
      fc.constantFrom('websocket', 'polling'),
      fc.array(packet, { minLength: 1, maxLength: 4 }),
      async (who, transport, packets) => {
        const { socket, ask, gone, refusal } = await rawClient(server.url, who, {
          transports: [transport],
        });
        expect(refusal).toBeUndefined();
        for (const data of packets) socket.io.engine.write(data);
        await Promise.race([ask('ping').catch(() => gone), gone]);
        socket.close();
        expect(server.current().stderr).toBe('');
      },
    );
    await fc.assert(property, runs(200));
    await findNumber(sam);
    expect(server.current().stderr).toBe('');
  } finally {
    await server.stop();
  }
});
