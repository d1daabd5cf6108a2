import { PROTOCOL_VERSION } from '../../shared/protocol/limits.js';
import { handshakeSchema } from '../../shared/protocol/messages.js';
import { parse } from '../../shared/protocol/parse.js';
import { ok, refuse, type Result } from '../../shared/protocol/refusal.js';
import type { LiveRoom } from '../rooms/live-room.js';
import type { Pass } from '../rooms/visitor.js';
import type { Services } from '../services.js';
import { isTooLarge, TOO_LARGE } from './size.js';

export const NOT_THE_TEACHER = refuse(
  'unauthorized',
  "Only this room's teacher can do that. Sign in first.",
);

interface Arrival {
  auth: Record<string, unknown>;
  address: string;
  cookie?: string;
}

export interface Admission {
  room: LiveRoom;
  pass: Pass;
  /** For a teacher, whose session may end, or whose key may be revoked, while they are connected. */
  stillHolds?: () => Promise<boolean>;
}

/** Checks a handshake, and for a player stores the seat. */
export async function admit(
  { codes, rooms, credentials }: Pick<Services, 'codes' | 'rooms' | 'credentials'>,
  { auth, address, cookie }: Arrival,
): Promise<Result<Admission>> {
  if (isTooLarge(auth)) return TOO_LARGE;
  if (auth.protocol !== PROTOCOL_VERSION) {
    return refuse('protocol', `This server speaks protocol ${PROTOCOL_VERSION}.`);
  }
  const parsed = parse(handshakeSchema, auth);
  if (!parsed.ok) return parsed;
  const handshake = parsed.value;
  const record = await codes.find(handshake.code, address);
  if (!record.ok) return record;
  const opened = await rooms.open(record.value);
  if (!opened.ok) return opened;

  const room = opened.value;
  const admitted = (pass: Result<Pass>): Result<Admission> =>
    pass.ok ? ok({ room, pass: pass.value }) : pass;
  if (handshake.role === 'player') return admitted(await room.join(handshake));
  const { role, key } = handshake;
  if (role === 'screen' && key !== undefined) return admitted(await room.passForScreen(key));

  const stillHolds = async (): Promise<boolean> =>
    (await credentials.teacherOf({ key, cookie })) === record.value.teacherId;
  return (await stillHolds())
    ? ok({ room, pass: { viewer: { role } }, stillHolds })
    : NOT_THE_TEACHER;
}
