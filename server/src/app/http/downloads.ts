import { Router } from 'express';
import { DEFAULT_LANGUAGE, languageOf, type Language } from '../../../../rules/languages';
import { findAvatar } from '../../features/accounts/profile/avatars';
import { readSkills } from '../../features/catalog/read-catalog';
import { drawBlankSheet } from '../../features/characters/printing/blank-sheet';
import { exportPersonalData } from '../../features/personal-data/export-personal-data';
import type { Services } from '../../platform/context';
import { createContext } from '../request-context';

/** What a browser fetches as a file, and so not through GraphQL. */
export function downloadRoutes(services: Services): Router {
  const { db } = services;
  const router = Router();

  // The id is unguessable and only signed-in users are told it, so the address is the permission.
  router.get('/avatars/:id', async (request, response) => {
    const avatar = await findAvatar(db, request.params.id);
    if (!avatar) return response.sendStatus(404);
    response.set('Cache-Control', 'private, max-age=31536000, immutable');
    return response.type(avatar.contentType).send(avatar.content);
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
      sheet = { drawnWith, file: await drawBlankSheet(language, skills) };
      sheets.set(language, sheet);
    }
    return response.attachment('cotton-tree-character-sheet.pdf').send(Buffer.from(sheet.file));
  });

  return router;
}
