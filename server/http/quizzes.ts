import { Router } from 'express';
import type { Services } from '../services.js';

export function quizRoutes(services: Services): Router {
  services.log.debug('no routes yet');
  return Router();
}
