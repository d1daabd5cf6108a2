import { Router } from 'express';
import { nameChoiceOf } from '../../shared/room/view/results.js';
import type { Services } from '../services.js';
import { orThrow } from './errors.js';

export function joinRoutes({ codes, rooms, site, addressOf }: Services): Router {
  return Router()
    .get('/api/join/:code', async (request, response) => {
      orThrow(await rooms.open(orThrow(await codes.find(request.params.code, addressOf(request)))));
      response.json({ socketPath: `${site.basePath}/socket.io` });
    })
    .get('/api/join/:code/names', async (request, response) => {
      const room = orThrow(await codes.find(request.params.code, addressOf(request)));
      response.json(orThrow(await rooms.read(room, nameChoiceOf)));
    });
}
