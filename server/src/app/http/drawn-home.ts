// A visitor gets the home page as finished HTML, which shows long before the app could load.
import fs from 'node:fs/promises';
import path from 'node:path';
import type { ApolloServer } from '@apollo/server';
import type { Request } from 'express';
import { LRUCache } from 'lru-cache';
import {
  DEFAULT_LANGUAGE,
  languageOf,
  LANGUAGES,
  type Language,
} from '../../../../rules/languages';
import type { Context, Services } from '../../platform/context';
import { WorkerPool } from '../../platform/worker-pool';
import { createContext } from '../request-context';
import type { PagePreview } from './link-previews';

/** The web app's build writes this as home.json. */
interface BuiltHome {
  template: string;
  query: string;
}

/** These two are the input and output of web/src/app/drawn-home/draw-home.tsx. */
interface DrawingInput {
  template: string;
  language: Language;
  data: unknown;
}
interface DrawnPage {
  html: string;
  preview: PagePreview;
}

export class DrawnHome {
  private built?: BuiltHome;
  private readonly worker: WorkerPool<DrawingInput, DrawnPage>;
  /** The data is read for each visit, and a page is drawn again only when it has changed. */
  private readonly pages = new LRUCache<string, DrawnPage, DrawingInput>({
    max: LANGUAGES.length,
    // Another visitor may be waiting for a page that has been pushed out.
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }): Promise<DrawnPage> => this.worker.run(context),
  });

  constructor(
    private readonly services: Services,
    private readonly apollo: ApolloServer<Context>,
    private readonly webDir: string,
  ) {
    this.worker = new WorkerPool(path.join(webDir, '../drawn-home/draw-home.mjs'), 'drawHome');
  }

  /** Returns nothing for a signed-in user or after a failure. The app deals with both. */
  async pageFor(request: Request): Promise<DrawnPage | undefined> {
    try {
      const context = await createContext(this.services, request, { orTemporary: true });
      if (context.viewer) return undefined;
      const wanted = [request.query.language, ...request.acceptsLanguages()];
      const language = wanted.map(languageOf).find(Boolean);
      return await this.draw(context, language ?? DEFAULT_LANGUAGE);
    } catch (error) {
      this.services.logger.warn({ err: error }, 'The home page could not be drawn.');
      return undefined;
    }
  }

  private async draw(contextValue: Context, language: Language): Promise<DrawnPage | undefined> {
    const file = path.join(this.webDir, 'home.json');
    this.built ??= JSON.parse(await fs.readFile(file, 'utf8')) as BuiltHome;
    const { template, query } = this.built;

    const { body } = await this.apollo.executeOperation({ query }, { contextValue });
    // Apollo's plugins have logged any error.
    if (body.kind !== 'single' || body.singleResult.errors) return undefined;
    const { data } = body.singleResult;
    // The footer shows the year.
    const key = JSON.stringify([language, new Date().getFullYear(), data]);
    return this.pages.fetch(key, { context: { template, language, data } });
  }
}
