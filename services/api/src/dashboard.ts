import { join } from 'node:path';
import { redeemSignInLink } from '@elido/db';
import express, { type Response, Router } from 'express';
import type { Api } from './api.ts';
import { randomToken, SESSION_COOKIE } from './caller.ts';

const SESSION_LIFE_MS = 8 * 3_600_000;

/** The paths that the dashboard's own router knows. */
const PAGES = ['/', '/endpoints{/*rest}', '/event-types'];

/** An asset's name holds a hash of its content, so it can be cached for good. */
const assets = (folder: string, headers: Record<string, string> = {}) =>
  express.static(folder, {
    immutable: true,
    maxAge: '1y',
    index: false,
    redirect: false,
    setHeaders: (response) => response.setHeaders(new Map(Object.entries({ vary: 'accept-encoding', ...headers }))),
  });

/** Serves the dashboard's built files from `directory`, and signs browsers in. */
export function dashboardRouter(api: Api, directory: string): Router {
  const gzipped = assets(join(directory, 'gzip'), { 'content-encoding': 'gzip' });
  const sendPage = (response: Response) =>
    response
      .set('cache-control', 'no-store')
      .sendFile('index.html', { root: directory, cacheControl: false, lastModified: false });

  return Router()
    .get('/sign-in', async (request, response) => {
      const { token } = request.query;
      const session = randomToken();
      const expires = new Date(Date.now() + SESSION_LIFE_MS);
      // A link checker's HEAD must not use the link up.
      const isRedeemed =
        request.method === 'GET' &&
        typeof token === 'string' &&
        (await redeemSignInLink(api.database, token, session, expires));
      if (!isRedeemed) return sendPage(response.status(401));

      const secure = api.publicUrl().startsWith('https:');
      // Lax, because the link is followed from the main application, which may be another site.
      response.cookie(SESSION_COOKIE, session, { httpOnly: true, sameSite: 'lax', secure, expires });
      response.set('cache-control', 'no-store').redirect(303, '/');
    })
    .get(PAGES, (_request, response) => sendPage(response))
    .use('/assets', (request, response, next) =>
      request.acceptsEncodings('gzip') ? gzipped(request, response, next) : next(),
    )
    .use('/assets', assets(join(directory, 'assets')));
}
