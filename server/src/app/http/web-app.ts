import fs from 'node:fs/promises';
import path from 'node:path';
import type { ApolloServer } from '@apollo/server';
import express, { Router } from 'express';
import precompressed from 'express-static-gzip';
import { siteUrl } from '../../platform/config';
import type { Context, Services } from '../../platform/context';
import { DrawnHome } from './drawn-home';
import { previewOfRecord, withPreview, type PagePreview } from './link-previews';

/** The built web app's folder, relative to this file's compiled location in `dist`. */
export const BUILT_WEB_DIR = path.resolve(__dirname, '../../../../web');

interface BuiltApp {
  html: string;
  previews: Partial<Record<string, PagePreview>>;
}

const WEB_VITALS_SCRIPT = '<script async src="/web-vitals.js"></script>';

async function readBuiltApp(webDir: string): Promise<BuiltApp> {
  const read = (name: string): Promise<string> => fs.readFile(path.join(webDir, name), 'utf8');
  return {
    html: await read('index.html'),
    previews: JSON.parse(await read('pages.json')) as BuiltApp['previews'],
  };
}

export function webAppRoutes(
  services: Services,
  apollo: ApolloServer<Context>,
  webDir: string,
): Router {
  const { config, db } = services;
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

  function withTags(html: string, pathname: string, preview: PagePreview | null): string {
    const page = config.metrics ? html.replace('</head>', `${WEB_VITALS_SCRIPT}</head>`) : html;
    return preview ? withPreview(page, preview, new URL(pathname, siteUrl(config))) : page;
  }

  const home = new DrawnHome(services, apollo, webDir);
  router.get(/^\/$/, async (request, response, next) => {
    const page = await home.pageFor(request);
    if (!page) return next();
    // A stored copy would offer Log In to someone who has signed in and gone back.
    response.set('Cache-Control', 'no-store');
    response.send(withTags(page.html, '/', page.preview));
  });

  let app: BuiltApp | undefined;
  router.get(/.*/, async (request, response) => {
    app ??= await readBuiltApp(webDir);
    const pathname = request.path.replace(/(.)\/$/, '$1');
    const preview = app.previews[pathname] ?? (await previewOfRecord(db.manager, pathname));
    response.set('Cache-Control', 'no-cache');
    response.send(withTags(app.html, pathname, preview));
  });
  return router;
}
