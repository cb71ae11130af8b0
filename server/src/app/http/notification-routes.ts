import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Router } from 'express';
import { openCalendarFeed } from '../../features/calendar/calendar-feeds';
import { writeCalendar } from '../../features/game-sessions/calendar-events/write-calendar';
import { findGameSession } from '../../features/game-sessions/access/find-game-session';
import { unsubscribe } from '../../features/notifications/mail/unsubscribe';
import type { Services } from '../../platform/context';
import { createContext } from '../request-context';
import { DownloadRefused, signInNeeded } from './refused-downloads';

const MAX_STALL_MS = 60_000;

/** Serves calendar files and feeds, and the one-click unsubscribe that mail clients call. */
export function notificationRoutes(services: Services): Router {
  const router = Router();

  router.get('/sessions/:id/calendar.ics', async (request, response) => {
    const context = await createContext(services, request);
    const { viewer } = context;
    response.set('Cache-Control', 'no-store');
    if (!viewer) throw signInNeeded();
    const session = await findGameSession({ ...context, viewer }, request.params.id);
    if (!session) throw new DownloadRefused('NOT_FOUND', 'sessionNotFound');
    return response
      .attachment('cotton-tree-session.ics')
      .send(writeCalendar(services.config, session));
  });

  router.get('/calendars/:token.ics', async (request, response) => {
    const calendar = await openCalendarFeed(services, request.params.token);
    response.set('Cache-Control', 'no-store');
    if (!calendar) return response.sendStatus(404);
    response.type('text/calendar');
    response.setTimeout(MAX_STALL_MS, () => response.destroy());
    // A failure breaks the connection, so that a calendar app never accepts half a feed.
    return pipeline(Readable.from(calendar, { objectMode: false }), response).catch(
      (err: unknown) => services.logger.warn({ err }, 'A calendar feed was cut short'),
    );
  });

  // RFC 8058 allows no cookie or redirect here. A GET only shows the web app's page, because link
  // scanners make GETs.
  router.post('/unsubscribe', async (request, response) => {
    await unsubscribe(services.db, request.query.token, request.query.setting);
    response.sendStatus(200);
  });

  return router;
}
