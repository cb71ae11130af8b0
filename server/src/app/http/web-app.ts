import fs from 'node:fs/promises';
import path from 'node:path';
import express, { Router } from 'express';
import precompressed from 'express-static-gzip';
import { siteUrl, type Config } from '../../platform/config';
import type { Services } from '../../platform/context';
import { previewOfRecord, withPreview, type PagePreview } from './link-previews';

/** The built web app's folder, relative to this file's compiled location in `dist`. */
export const BUILT_WEB_DIR = path.resolve(__dirname, '../../../../web');

interface BuiltApp {
  html: string;
  previews: Partial<Record<string, PagePreview>>;
}

const ASK_FOR_WEB_VITALS = '<meta name="web-vitals" content="on" />';

async function readBuiltApp(config: Config, webDir: string): Promise<BuiltApp> {
  const read = (name: string): Promise<string> => fs.readFile(path.join(webDir, name), 'utf8');
  const html = await read('index.html');
  return {
    html: config.metrics ? html.replace('</head>', `${ASK_FOR_WEB_VITALS}</head>`) : html,
    previews: JSON.parse(await read('pages.json')) as BuiltApp['previews'],
  };
}

export function webAppRoutes({ config, db }: Services, webDir: string): Router {
  const router = Router();
  // Asset names hold a hash of their content, so they never change.
  const forEver = { immutable: true, maxAge: '1y', fallthrough: false };
  const assets = { enableBrotli: true, index: false, serveStatic: forEver };
  router.use('/assets', precompressed(path.join(webDir, 'assets'), assets));
  // Every page shows this while it starts, so it should not have to ask whether it has changed.
  router.get('/favicon.svg', express.static(webDir, { maxAge: '1d' }));
  router.use(express.static(webDir, { index: false }));
  router.get('/sandbox', (_request, response) =>
    response.sendFile('sandbox.html', { root: webDir }),
  );

  let app: BuiltApp | undefined;
  router.get(/.*/, async (request, response) => {
    app ??= await readBuiltApp(config, webDir);
    const pathname = request.path.replace(/(.)\/$/, '$1');
    const preview = app.previews[pathname] ?? (await previewOfRecord(db.manager, pathname));
    const { html } = app;
    response.set('Cache-Control', 'no-cache');
    response.send(preview ? withPreview(html, preview, new URL(pathname, siteUrl(config))) : html);
  });
  return router;
}
