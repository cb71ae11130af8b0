import fs from 'node:fs';
import path from 'node:path';
import { auditServer, type AuditResult } from 'graphql-http';
import { useTestSite } from '../../../test/test-site';

const site = useTestSite();
let audits: AuditResult[];

beforeAll(async () => {
  audits = await auditServer({ url: `${site.url}/graphql` });
});

test("every MUST of graphql-http's audits passes", () => {
  const musts = audits.filter(({ name }) => name.startsWith('MUST'));
  expect(musts.length).toBeGreaterThan(10);
  expect(musts.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});

test('the API guide lists exactly the audits that do not pass', () => {
  const guide = fs.readFileSync(path.resolve(__dirname, '../../../../docs/api.md'), 'utf8');
  const listed = audits.filter(({ id }) => guide.includes(`\`${id}\``));
  const failing = audits.filter(({ status }) => status !== 'ok');
  const named = (some: AuditResult[]) => some.map(({ id, name }) => `${id} ${name}`);
  expect(named(listed)).toEqual(named(failing));
});
