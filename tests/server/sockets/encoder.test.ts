import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Encoder, PacketType } from 'socket.io-parser';
import { parser } from '../../../server/sockets/encoder.js';

const value = fc.dictionary(fc.string({ unit: 'binary' }), fc.jsonValue({ maxDepth: 2 }));
const maybe = fc.option(value, { nil: undefined });
const ack = fc.record({ ok: fc.boolean(), me: value, board: maybe });
const view = fc.record({ me: value, debrief: fc.option(maybe) });
const packet = fc.oneof(
  fc.record({ type: fc.constant(PacketType.ACK), id: fc.nat(), data: fc.tuple(ack) }),
  fc.record({
    type: fc.constant(PacketType.EVENT),
    data: fc.tuple(fc.constantFrom('board', 'view', 'bye'), fc.oneof(view, value)),
  }),
  fc.record({ type: fc.constant(PacketType.CONNECT), data: value }),
  fc.record({ type: fc.constant(PacketType.CONNECT_ERROR), nsp: fc.constant('/x'), data: value }),
  fc.record({ type: fc.constant(PacketType.DISCONNECT) }),
);

test("every packet is written letter for letter as Socket.IO's own encoder writes it", () => {
  fc.assert(
    fc.property(packet, (fields) => {
      const whole = { nsp: '/', ...fields };
      expect(new parser.Encoder().encode(whole)).toEqual(new Encoder().encode(whole));
    }),
    { seed: 6, numRuns: 500 },
  );
});
