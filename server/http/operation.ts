import { Router } from 'express';
import type { Services } from '../services.js';
import { FIRST_TEACHER } from '../store/teachers.js';
import { teacherOf } from './access.js';
import { HttpError } from './errors.js';

export function operationRoutes(services: Services): Router {
  const { registry } = services.metrics;
  return Router()
    .get('/healthz', (_request, response) => {
      response.json({ ok: true });
    })
    .get('/metrics', async (request, response) => {
      if ((await teacherOf(services, request)) !== FIRST_TEACHER) {
        throw new HttpError(
          403,
          'forbidden',
          "Only the server's first teacher can read its metrics.",
        );
      }
      response.type(registry.contentType).send(await registry.metrics());
    });
}
