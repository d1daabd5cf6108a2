import { Router } from 'express';
import { nameChoiceOf } from '../../shared/room/view/results.js';
import type { Services } from '../services.js';
import { orThrow } from './errors.js';
import { forwardedToOwner } from './forward.js';

export function joinRoutes(services: Services): Router {
  const { codes, rooms, cluster, site, addressOf } = services;
  return Router()
    .get('/api/join/:code', async (request, response) => {
      const room = orThrow(await codes.find(request.params.code, addressOf(request)));
      const owner = orThrow(await rooms.locate(room));
      response.json({ socketPath: cluster ? `${site.socketPath}/${owner}` : site.socketPath });
    })
    .get('/api/join/:code/names', async (request, response) => {
      const room = orThrow(await codes.find(request.params.code, addressOf(request)));
      // Any other node would replay the whole log for each pupil who opens the page.
      if (await forwardedToOwner(services, room, request, response)) return;
      response.json(orThrow(await rooms.read(room, nameChoiceOf)));
    });
}
