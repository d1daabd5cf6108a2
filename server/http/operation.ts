import { Router } from 'express';
import type { Services } from '../services.js';
import { firstTeacherOf } from './access.js';

export function operationRoutes(services: Services): Router {
  const { registry } = services.metrics;
  return Router()
    .get('/healthz', (_request, response) => {
      response.json({ ok: true });
    })
    .get('/metrics', async (request, response) => {
      await firstTeacherOf(services, request);
      response.type(registry.contentType).send(await registry.metrics());
    });
}
