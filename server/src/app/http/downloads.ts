import { Router } from 'express';
import { DEFAULT_LANGUAGE, languageOf, type Language } from '../../../../rules/languages';
import { findAvatar } from '../../features/accounts/profile/avatars';
import { readSkills } from '../../features/catalog/read-catalog';
import { drawSheet } from '../../features/characters/printing/draw-sheet';
import { printCharacter } from '../../features/characters/printing/print-character';
import { findPortrait } from '../../features/characters/sheet/portraits';
import { tables } from '../../features/game-sessions/tables';
import { exportPersonalData } from '../../features/personal-data/export-personal-data';
import type { Services } from '../../platform/context';
import { createContext } from '../request-context';

/** What a browser fetches as a file, and so not through GraphQL. */
export function downloadRoutes(services: Services): Router {
  const { db } = services;
  const router = Router();

  // The id is unguessable and only signed-in users are told it, so the address is the permission.
  for (const [folder, find] of Object.entries({ avatars: findAvatar, portraits: findPortrait })) {
    router.get(`/${folder}/:id`, async (request, response) => {
      const picture = await find(db, request.params.id);
      if (!picture) return response.sendStatus(404);
      response.set('Cache-Control', 'private, max-age=31536000, immutable');
      return response.type(picture.contentType).send(picture.content);
    });
  }

  router.get('/characters/:id/sheet.pdf', async (request, response) => {
    const context = await createContext(services, request);
    const { viewer } = context;
    response.set('Cache-Control', 'no-store');
    if (!viewer) return response.sendStatus(401);
    const language = languageOf(request.query.lang) ?? DEFAULT_LANGUAGE;
    const printed = await printCharacter(
      { ...context, viewer },
      tables,
      request.params.id,
      language,
    );
    if (!printed) return response.sendStatus(404);
    return response.attachment(printed.fileName).send(Buffer.from(printed.file));
  });

  router.get('/my-data.json', async (request, response) => {
    const { viewer } = await createContext(services, request);
    if (!viewer) return response.redirect('/login?next=/settings');
    const data = await exportPersonalData(db, viewer.id);
    response.set('Cache-Control', 'no-store').attachment('cotton-tree-my-data.json');
    return response.send(JSON.stringify(data, null, 2));
  });

  // Anyone may ask and drawing is slow, so each language's sheet is kept until the skills change.
  const sheets = new Map<Language, { drawnWith: string; file: Uint8Array }>();
  router.get('/resources/character-sheet.pdf', async (request, response) => {
    const language = languageOf(request.query.lang) ?? DEFAULT_LANGUAGE;
    const skills = await readSkills(db.manager);
    const drawnWith = JSON.stringify(skills);
    let sheet = sheets.get(language);
    if (sheet?.drawnWith !== drawnWith) {
      sheet = { drawnWith, file: await drawSheet(language, skills) };
      sheets.set(language, sheet);
    }
    return response.attachment('cotton-tree-character-sheet.pdf').send(Buffer.from(sheet.file));
  });

  return router;
}
