import { Router } from 'express';
import { findGameSession } from '../../features/game-sessions/find-game-sessions';
import { readCalendarFeed } from '../../features/notifications/calendar/calendar-feeds';
import { writeCalendar } from '../../features/notifications/calendar/write-calendar';
import { unsubscribe } from '../../features/notifications/mail/unsubscribe';
import type { Services } from '../../platform/context';
import { createContext } from '../request-context';

/** What calendar apps and mail clients ask for. */
export function notificationRoutes(services: Services): Router {
  const router = Router();

  router.get('/sessions/:id/calendar.ics', async (request, response) => {
    const context = await createContext(services, request);
    const { viewer } = context;
    response.set('Cache-Control', 'no-store');
    if (!viewer) return response.sendStatus(401);
    const session = await findGameSession({ ...context, viewer }, request.params.id);
    if (!session) return response.sendStatus(404);
    return response
      .attachment('cotton-tree-session.ics')
      .send(writeCalendar(services.config, [session]));
  });

  router.get('/calendars/:token.ics', async (request, response) => {
    const calendar = await readCalendarFeed(services, request.params.token);
    response.set('Cache-Control', 'no-store');
    return calendar ? response.type('text/calendar').send(calendar) : response.sendStatus(404);
  });

  // RFC 8058: no cookie and no redirect. A GET, which a link scanner may make, gets the app's page.
  router.post('/unsubscribe', async (request, response) => {
    await unsubscribe(services.db, request.query.token, request.query.setting);
    response.sendStatus(200);
  });

  return router;
}
