import assert from 'node:assert/strict';
import { CATALOG_LIMITS } from '../../rules/catalog';
import { MAX_LENGTH } from '../../rules/limits';
import { MAX_INVENTORY } from '../../rules/play';
import { ADMIN, idOf } from '../seed';
import { headersFor, type Site } from '../site';
import { webOperation } from '../web-operations';
import { sendOperation, type HeavyRequest, type Send } from './heavy-request';

/** Each run's character goes to another user, so that no account fills up. */
const FIRST_IMPORTER = 50;
const IMPORT_CHARACTER = `mutation ($json: String!) {
  importCharacter(json: $json) { userErrors { messageKey } }
}`;

interface Refusals {
  userErrors: { messageKey: string }[];
}

function sendCharacter(site: Site, user: number, json: string, refusals: string[]): Send {
  const operation = { query: IMPORT_CHARACTER, variables: { json } };
  return sendOperation<{ importCharacter: Refusals }>(site, user, operation, (data) => {
    const keys = data.importCharacter.userErrors.map(({ messageKey }) => messageKey);
    assert.deepEqual(keys, refusals);
  });
}

let bundledCatalog: string | undefined;

/** Restores the bundled catalog, and returns a file with this fraction of the class limit. */
async function startFromBundled(
  site: Site,
  share: number,
): Promise<[json: string, classes: number]> {
  const exported = await fetch(`${site.url}/admin/catalog.json`, { headers: headersFor(ADMIN) });
  const current = await exported.text();
  bundledCatalog ??= current;
  await site.ask(ADMIN, {
    query: 'mutation ($json: String!) { importCatalog(json: $json) { __typename } }',
    variables: { json: bundledCatalog },
  });

  const file = JSON.parse(bundledCatalog) as { classes: Record<string, unknown[]>[] };
  const [model = {}] = file.classes;
  const length = Math.round(CATALOG_LIMITS.records * share);
  // A thousand of these come close to the catalog's size limit.
  const classes = Array.from({ length }, (_, index) => ({
    name: `Class ${index}`,
    subclasses: model.subclasses?.slice(0, 1),
    abilities: model.abilities?.slice(0, 3),
    startingItems: model.startingItems,
  }));
  return [JSON.stringify({ ...file, classes }), length];
}

interface Preview {
  result: { catalogImport: { changes: { kind: string; action: string }[] } | null };
}

export const IMPORTS: HeavyRequest[] = [
  {
    name: 'Importing the largest character',
    scales: true,
    async prepare({ site, share, run }) {
      const user = FIRST_IMPORTER + run;
      const { character } = await site.ask<{ character: { exportJson: string } }>(user, {
        query: 'query ($id: ID!) { character(id: $id) { exportJson } }',
        variables: { id: idOf('character', user) },
      });
      const text = '鬼火'.repeat(MAX_LENGTH.prose / 2);
      const inventory = Array.from({ length: Math.round(MAX_INVENTORY * share) }, (_, index) => ({
        name: `Item ${index}`,
        description: text,
        otherDetails: text,
      }));
      const file = { ...(JSON.parse(character.exportJson) as object), inventory };
      return sendCharacter(site, user, JSON.stringify(file), []);
    },
  },
  {
    name: 'Importing 4 MB of zeros',
    scales: false,
    prepare: ({ site }) =>
      sendCharacter(site, FIRST_IMPORTER, `[${'0,'.repeat(2_000_000)}0]`, ['fileTooComplex']),
  },
  {
    name: 'Previewing a catalog',
    scales: true,
    async prepare({ site, share }) {
      const [json, classes] = await startFromBundled(site, share);
      const operation = { query: webOperation('PreviewCatalogImport'), variables: { json } };
      return sendOperation<Preview>(site, ADMIN, operation, ({ result }) => {
        const created = result.catalogImport?.changes.filter(
          ({ kind, action }) => kind === 'CLASS' && action === 'CREATED',
        );
        assert.equal(created?.length, classes);
      });
    },
  },
  {
    name: 'Importing a catalog',
    scales: true,
    async prepare({ site, share }) {
      const [json] = await startFromBundled(site, share);
      const operation = { query: webOperation('ImportCatalog'), variables: { json } };
      return sendOperation<{ result: Refusals }>(site, ADMIN, operation, ({ result }) =>
        assert.deepEqual(result.userErrors, []),
      );
    },
  },
];
