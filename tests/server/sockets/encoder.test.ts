import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Encoder, PacketType } from 'socket.io-parser';
import { parser } from '../../../server/sockets/encoder.js';

const value = fc.dictionary(fc.string({ unit: 'binary' }), fc.jsonValue({ maxDepth: 2 }));
const maybe = fc.option(value, { nil: undefined });
const ack = fc.record({ ok: fc.boolean(), me: value, board: maybe });
const view = fc.record({ debrief: fc.oneof(maybe, fc.jsonValue({ maxDepth: 1 })), me: value });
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

/** What stands before the JSON, and the JSON's value: a shared field is written last. */
function read(text: string) {
  const [, head, json] = /^([^[{]*)(.*)$/s.exec(text)!;
  return [head, json && JSON.parse(json)];
}

test("every packet says what Socket.IO's own encoder would, but for the order of fields", () => {
  fc.assert(
    fc.property(packet, (fields) => {
      const whole = { nsp: '/', ...fields };
      const expected = new Encoder().encode(whole).map(read);
      expect(new parser.Encoder().encode(whole).map(read)).toEqual(expected);
    }),
    { seed: 6, numRuns: 500 },
  );
});
