import { Router } from 'express';
import type { Services } from '../services.js';
import { HttpError } from './errors.js';

/** The token is the only key: a room sends it to nobody before the image's question opens. */
export function imageRoutes({ store }: Services): Router {
  return Router().get('/api/images/:token', async (request, response) => {
    const dataUrl = await store.quizzes.images.dataUrlAt(request.params.token);
    if (!dataUrl) throw new HttpError(404, 'not-found', 'There is no such image.');
    response
      .set({
        'Content-Type': dataUrl.slice('data:'.length, dataUrl.indexOf(';')),
        'Cache-Control': 'private, max-age=31536000, immutable',
        // An SVG that is opened as a page of its own must not run script.
        'Content-Security-Policy':
          "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox",
      })
      .end(Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'));
  });
}
