import assert from 'node:assert/strict';
import { gunzipSync } from 'node:zlib';
import { MAX_LENGTH } from '../../rules/limits';
import { ADMIN, idOf } from '../seed';
import { headersFor, type Site } from '../site';
import { heavyAccount } from './heavy-accounts';
import { sendDownload, type HeavyRequest, type Send } from './heavy-request';

const PDFS_AT_ONCE = 20;
/** Each run requests its PDFs as different users, to stay under the rate limit. */
const FIRST_PDF_USER = 100;
const SEEDED_DAYS = 730;
const MS_PER_DAY = 86_400_000;

function occurrences(content: Buffer, text: string): number {
  return content.toString().split(text).length - 1;
}

function sendPrint(site: Site, user: number): Send {
  const url = `${site.url}/characters/${idOf('character', user)}/sheet.pdf`;
  return sendDownload(url, headersFor(user), (pdf) =>
    assert.equal(pdf.toString('latin1', 0, 5), '%PDF-'),
  );
}

const ADMIN_EXPORT: HeavyRequest = {
  name: "An admin's export of users",
  scales: true,
  async prepare({ site, share }) {
    const from = new Date(Date.now() - share * SEEDED_DAYS * MS_PER_DAY);
    const filter = { createdAt: { from } };
    const { queryUsers } = await site.ask<{ queryUsers: { totalCount: number } }>(ADMIN, {
      query: 'query ($filter: UserRowFilter) { queryUsers(filter: $filter) { totalCount } }',
      variables: { filter },
    });
    const parameters = new URLSearchParams({ subject: 'users', filter: JSON.stringify(filter) });
    return sendDownload(
      `${site.url}/admin/export.csv?${parameters.toString()}`,
      headersFor(ADMIN),
      (csv) => assert.equal(occurrences(csv, '@example.com'), queryUsers.totalCount),
    );
  },
};

export const BACKUP: HeavyRequest = {
  name: 'A backup',
  scales: false,
  async prepare({ site }) {
    const { createApiToken } = await site.ask<{ createApiToken: { created: { secret: string } } }>(
      ADMIN,
      {
        query:
          'mutation { createApiToken(input: { name: "Backup", scopes: [BACKUP] }) { created { secret } } }',
      },
    );
    const headers = { authorization: `Bearer ${createApiToken.created.secret}` };
    return sendDownload(`${site.url}/admin/site.ctbackup`, headers, (file) =>
      assert.ok(gunzipSync(file).includes(idOf('user', ADMIN))),
    );
  },
};

export const DOWNLOADS: HeavyRequest[] = [
  ADMIN_EXPORT,
  {
    name: 'A personal export',
    scales: true,
    prepare({ site, share }) {
      const { user, characters } = heavyAccount(share);
      return sendDownload(`${site.url}/my-data.json`, headersFor(user), (json) => {
        const data = JSON.parse(json.toString()) as { characters: unknown[] };
        assert.equal(data.characters.length, characters);
      });
    },
  },
  {
    name: 'A PDF with Chinese notes',
    scales: true,
    async prepare({ site, share, run }) {
      const user = FIRST_PDF_USER + run;
      const length = Math.round(MAX_LENGTH.characterNotes * share);
      const letters = Array.from({ length }, (_, index) =>
        String.fromCodePoint(0x4e00 + (index % 3000)),
      );
      const { saveNotes } = await site.ask<{ saveNotes: { userErrors: unknown[] } }>(user, {
        query:
          'mutation ($id: ID!, $notes: String!) { saveNotes(characterId: $id, notes: $notes) { userErrors { message } } }',
        variables: { id: idOf('character', user), notes: letters.join('') },
      });
      assert.deepEqual(saveNotes.userErrors, []);
      return sendPrint(site, user);
    },
  },
  {
    name: `${PDFS_AT_ONCE} PDFs at once`,
    scales: false,
    prepare({ site, run }) {
      const firstUser = FIRST_PDF_USER + (run + 1) * PDFS_AT_ONCE;
      const sends = Array.from({ length: PDFS_AT_ONCE }, (_, index) =>
        sendPrint(site, firstUser + index),
      );
      return async () => {
        const checks = await Promise.all(sends.map((send) => send()));
        return () => checks.forEach((check) => check());
      };
    },
  },
  {
    name: 'A calendar feed',
    scales: true,
    async prepare({ site, share }) {
      const { user, sessions } = heavyAccount(share);
      const { createCalendarFeed } = await site.ask<{ createCalendarFeed: { url: string } }>(user, {
        query: 'mutation { createCalendarFeed { url } }',
      });
      const { pathname } = new URL(createCalendarFeed.url);
      return sendDownload(site.url + pathname, {}, (feed) =>
        assert.equal(occurrences(feed, 'BEGIN:VEVENT'), sessions),
      );
    },
  },
];
