import { Decoder, Encoder, PacketType, type Packet } from 'socket.io-parser';
import type { Board } from '../../shared/protocol/views.js';
import { jsonOf } from '../rooms/board-json.js';

function ackJson(ack: { board?: Board }): string {
  if (!ack.board) return JSON.stringify(ack);
  const rest = JSON.stringify({ ...ack, board: undefined });
  return `${rest.slice(0, -1)},"board":${jsonOf(ack.board)}}`;
}

/**
 * Writes what Socket.IO's own encoder would, with less work: it looks for no binary data, since the
 * server sends none, and it reuses a board's text.
 */
class TextEncoder extends Encoder {
  override encode(packet: Packet): string[] {
    const { type, id, data } = packet as Packet & { data: [unknown, unknown] };
    if (type === PacketType.ACK) return [`${type}${String(id)}[${ackJson(data[0] as object)}]`];
    if (type === PacketType.EVENT && data[0] === 'board') {
      return [`${type}["board",${jsonOf(data[1] as Board)}]`];
    }
    return [this.encodeAsString(packet)];
  }
}

export const parser = { Encoder: TextEncoder, Decoder };
