import { Router } from 'express';
import { erase } from '../rooms/housekeeping.js';
import type { Services } from '../services.js';
import { ownRoom } from './access.js';

export function retentionRoutes(services: Services): Router {
  const { retention } = services.store.teachers;
  return Router().delete('/api/rooms/:id', async (request, response) => {
    const { id } = await ownRoom(services, request);
    await retention.deleteRoom(id);
    services.rooms.forget(id);
    await erase(services);
    services.log.info({ room: id }, 'room deleted');
    response.status(204).end();
  });
}
