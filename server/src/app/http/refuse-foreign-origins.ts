import type { RequestHandler } from 'express';
import { siteUrl, type Config } from '../../platform/config';
import { hasForeignOrigin } from '../origins';

export function refuseForeignOrigins(config: Config): RequestHandler {
  return (request, response, next) => {
    if (!hasForeignOrigin(config, request)) {
      next();
      return;
    }
    const message = `This site only answers pages from ${siteUrl(config)} (its PUBLIC_URL).`;
    response.status(403).json({
      errors: [{ message, extensions: { code: 'FOREIGN_ORIGIN', publicUrl: siteUrl(config) } }],
    });
  };
}
