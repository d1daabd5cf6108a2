import { Router } from 'express';
import type { Services } from '../services.js';
import { SESSION_COOKIE, SESSION_MS } from '../teachers/credentials.js';

export function accountRoutes({ credentials, site }: Services): Router {
  return Router().get('/sign-in/:secret', async (request, response) => {
    const session = await credentials.followLink(request.params.secret);
    if (session) {
      response.cookie(SESSION_COOKIE, session, {
        httpOnly: true,
        sameSite: 'lax',
        secure: site.isSecure,
        path: `${site.basePath}/`,
        maxAge: SESSION_MS,
      });
    }
    response.redirect(303, `${site.basePath}/host${session ? '' : '?link=spent'}`);
  });
}
