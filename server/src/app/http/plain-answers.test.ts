import { randomUUID } from 'node:crypto';
import { PDFParse } from 'pdf-parse';
import {
  createCharacter,
  createSession,
  SESSION_DETAILS,
  updateSession,
} from '../../../test/factories';
import { act, inHours, literal, refusalOf } from '../../../test/hosting';
import { useTestSite } from '../../../test/test-site';
import { assertBroadcastsArrive } from '../../platform/events/assert-broadcasts-arrive';
import { Broadcasts } from '../../platform/events/broadcasts';

const site = useTestSite();

test('a refused download sends a browser to a page with the reason, and a script gets JSON', async () => {
  const player = await site.player();
  const cases = [
    ['/admin/export.csv', '', 401, 'downloadNeedsSignIn'],
    ['/admin/catalog.json', player.cookie, 403, 'downloadNeedsAdmin'],
    [`/characters/${randomUUID()}/sheet.pdf`, player.cookie, 404, 'characterNotFound'],
    [`/sessions/${randomUUID()}/calendar.ics`, '', 401, 'downloadNeedsSignIn'],
    ['/admin/export.csv?filter=%7B', (await site.player('ADMIN')).cookie, 400, 'downloadDamaged'],
  ] as const;
  for (const [path, cookie, status, reason] of cases) {
    const page = await fetch(site.url + path, {
      headers: { cookie, accept: 'text/html,*/*;q=0.8' },
      redirect: 'manual',
    });
    expect(page.headers.get('location')).toBe(`/download-refused?reason=${reason}`);
    const script = await fetch(site.url + path, { headers: { cookie } });
    expect([script.status, await script.json()]).toMatchObject([
      status,
      { errors: [{ message: expect.any(String) }] },
    ]);
  }
});

test('an export takes thousands of ids, semicolons, and the local time', async () => {
  const admin = await site.player('ADMIN');
  const id = await createSession(admin, { title: 'Salt, rum', localStart: '2099-03-14 7:30 pm' });
  const filter = JSON.stringify({ id: [id, ...Array.from({ length: 9999 }, () => randomUUID())] });
  const body = new URLSearchParams({
    subject: 'gameSessions',
    columns: 'title,localStart,timeZone',
    orderBy: 'localStart',
    separator: ';',
    filter,
  });
  const answers = [
    await admin.download(`/admin/export.csv?${body.toString()}`),
    await fetch(`${site.url}/admin/export.csv`, {
      method: 'POST',
      headers: { cookie: admin.cookie },
      body,
    }),
  ];
  for (const answer of answers)
    expect(await answer.text()).toBe(
      'title;localStart;timeZone\r\n"Salt, rum";2099-03-14 19:30;America/Jamaica\r\n',
    );
});

test('any other long address or header is refused', async () => {
  const long = 'x'.repeat(20_000);
  const answers = [
    await fetch(`${site.url}/graphql?variables=${long}`),
    await fetch(`${site.url}/admin/query?q`, { headers: { 'user-agent': long } }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([431, 431]);
});

test('a date that could be read two ways is refused with the cause', async () => {
  const input = { ...SESSION_DETAILS, localStart: '7/2/2099 19:00' };
  expect(await refusalOf(await site.player(), 'createGameSession', { input })).toEqual([
    'dateAmbiguous',
  ]);
});

test('a session can be found until it ends, and finished ones can be left out', async () => {
  const host = await site.player();
  const lasting = (hours: number) =>
    createSession(host, { ...inHours(hours), durationMinutes: 180 });
  const [underWay, , cancelled] = [await lasting(-0.1), await lasting(-3.1), await lasting(1)];
  await updateSession(host, cancelled, { status: 'CANCELLED' });
  const filter = { viewerIsMember: true, isFinished: false, endsAfter: new Date().toISOString() };
  expect(await host.ask(`{ gameSessions(filter: ${literal(filter)}) { nodes { id } } }`)).toEqual({
    nodes: [{ id: underWay }],
  });
});

test('a field that is repeated hundreds of times is refused by name', async () => {
  const { errors } = await site.visitor().send(`{ ${'skills { id } '.repeat(495)} }`);
  expect(errors).toMatchObject([{ message: expect.stringMatching(/repeat/i) }]);
});

test('the log says once why pages are not live', async () => {
  for (let count = 0; count < 2; count += 1)
    await site.visitor({ 'X-Socket-Blocked': 'true' }).send('{ __typename }');
  expect(
    site.logLines.filter((line) => line.includes('Upgrade and Connection headers')),
  ).toHaveLength(1);
});

test('a database that delivers no notifications is found out', async () => {
  const { services } = site.server;
  await expect(assertBroadcastsArrive(services)).resolves.toBeUndefined();
  const unheard = { ...services, broadcasts: new Broadcasts(services.logger) };
  await expect(assertBroadcastsArrive(unheard)).rejects.toThrow(
    /delivers no notifications.*direct address/,
  );
});

test('a printed sheet has Cyrillic, Greek and symbols', async () => {
  const player = await site.player();
  const characterId = await createCharacter(player, { name: 'Баба Яга' });
  await act(player, 'saveNotes', { characterId, notes: 'Ωμέγα → ✓ ★' });
  const data = await (await player.download(`/characters/${characterId}/sheet.pdf`)).arrayBuffer();
  const parser = new PDFParse({ data });
  const { text } = await parser.getText().finally(() => parser.destroy());
  expect(text.replace(/\s/g, '')).toMatch(/БабаЯга.*Ωμέγα→✓★/);
});
