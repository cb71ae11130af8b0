import path from 'node:path';
import express, { Router } from 'express';

/** Where the build puts the web app, seen from where it puts this file. */
export const BUILT_WEB_DIR = path.resolve(__dirname, '../../../../web');

export function webAppRoutes(webDir: string): Router {
  const router = Router();
  // Asset names hold a hash of their content, so they never change.
  const forEver = { immutable: true, maxAge: '1y', fallthrough: false };
  router.use('/assets', express.static(path.join(webDir, 'assets'), forEver));
  router.use(express.static(webDir, { index: false }));

  const pageOptions = { root: webDir, headers: { 'Cache-Control': 'no-cache' } };
  router.get('/sandbox', (_request, response) => response.sendFile('sandbox.html', pageOptions));
  router.get(/.*/, (_request, response) => response.sendFile('index.html', pageOptions));
  return router;
}
