import { parseCookie } from 'cookie';
import { Router, type CookieOptions, type Request } from 'express';
import { z } from 'zod';
import { languageOf } from '../../../../rules/languages';
import { CALLBACK_PATH, GoogleClient } from '../../features/accounts/google/google-client';
import {
  linkIdentity,
  signInWithIdentity,
} from '../../features/accounts/google/sign-in-with-identity';
import { isHttps, siteUrl, type GoogleSettings } from '../../platform/config';
import type { Services } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import { createContext } from '../request-context';
import { cookieName } from '../sign-in-cookie';

const TRIP_MS = 600_000;

/** What a browser carries, in a cookie, to the provider and back. */
const tripSchema = z.object({
  checks: z.object({ state: z.string(), nonce: z.string(), codeVerifier: z.string() }),
  /** The query that the trip began with, which the web app gets back at its end. */
  asked: z.string(),
});

/** Every way out of these routes leads to the web app's /auth/google/done, which says what happened. */
export function googleSignInRoutes(services: Services, settings: GoogleSettings): Router {
  const { config, logger } = services;
  const google = new GoogleClient(config, settings);
  const tripCookie = cookieName(config, 'cotton_tree_google');
  const cookieOptions: CookieOptions = { httpOnly: true, sameSite: 'lax', secure: isHttps(config) };
  const queryOf = (request: Request): URLSearchParams =>
    new URL(request.originalUrl, siteUrl(config)).searchParams;

  function doneUrl(asked: URLSearchParams, error?: unknown): string {
    const refusal = error instanceof Refusal ? error.problems[0]?.messageKey : undefined;
    if (error && !refusal) logger.warn({ err: error }, 'A Google sign-in failed');
    asked.set('outcome', error ? (refusal ?? 'googleFailed') : 'ok');
    return `/auth/google/done?${asked.toString()}`;
  }

  const router = Router();
  router.get('/auth/google/start', async (request, response) => {
    const asked = queryOf(request);
    try {
      const { url, checks } = await google.begin();
      const trip = JSON.stringify({ checks, asked: asked.toString() });
      response.cookie(tripCookie, trip, { ...cookieOptions, maxAge: TRIP_MS }).redirect(url);
    } catch (error) {
      response.redirect(doneUrl(asked, error));
    }
  });

  router.get(CALLBACK_PATH, async (request, response) => {
    const trip = readTrip(parseCookie(request.headers.cookie ?? '')[tripCookie]);
    const asked = new URLSearchParams(trip?.asked);
    response.clearCookie(tripCookie, cookieOptions);
    try {
      if (!trip) throw new Refusal({ code: 'INVALID', messageKey: 'googleFailed' });
      const identity = await google.finish(queryOf(request), trip.checks);
      const appearance = {
        language: languageOf(asked.get('lang')),
        darkMode: asked.get('theme') !== 'light',
      };
      const context = await createContext(services, request, { response });
      if (asked.get('intent') === 'link') await linkIdentity(context, identity);
      else await signInWithIdentity(context, identity, appearance);
      response.redirect(doneUrl(asked));
    } catch (error) {
      response.redirect(doneUrl(asked, error));
    }
  });
  return router;
}

function readTrip(cookie: string | undefined): z.output<typeof tripSchema> | undefined {
  try {
    return tripSchema.parse(JSON.parse(cookie ?? ''));
  } catch {
    return undefined;
  }
}
