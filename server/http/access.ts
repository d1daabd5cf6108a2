import type { Request } from 'express';
import type { Services } from '../services.js';
import type { RoomRecord } from '../store/rooms.js';
import { HttpError } from './errors.js';

/** The id of the teacher behind a request. Throws 401 for anybody else. */
export async function teacherOf({ credentials }: Services, { headers }: Request): Promise<string> {
  const key = /^Bearer +(.*)$/i.exec(headers.authorization ?? '')?.[1];
  const teacherId = await credentials.teacherOf({ key, cookie: headers.cookie });
  if (!teacherId) throw new HttpError(401, 'unauthorized', 'Sign in as a teacher first.');
  return teacherId;
}

/** The room named by `:id`. To any teacher but its own, it does not exist. */
export async function ownRoom(
  services: Services,
  request: Request<{ id: string }>,
): Promise<RoomRecord> {
  const teacherId = await teacherOf(services, request);
  const room = await services.store.rooms.byId(request.params.id);
  if (room?.teacherId !== teacherId) throw new HttpError(404, 'no-room', 'You have no such room.');
  return room;
}
