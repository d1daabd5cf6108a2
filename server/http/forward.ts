import type { Request, Response } from 'express';
import type { Services } from '../services.js';
import type { RoomRecord } from '../store/rooms.js';
import { orThrow } from './errors.js';

/** Leaves a request, its body still unread, to the room's node. False when that is this one. */
export async function forwardedToOwner(
  { rooms, cluster }: Services,
  room: RoomRecord,
  request: Request,
  response: Response,
): Promise<boolean> {
  if (!cluster) return false;
  const owner = orThrow(await rooms.locate(room));
  if (owner === rooms.node) return false;
  request.url = request.originalUrl;
  cluster.forwarder.request(owner, request, response);
  return true;
}
