import ICAL from 'ical.js';
import { createSession, takeSeat, updateSession } from '../../../test/factories';
import { act, sessionOf } from '../../../test/hosting';
import { useTestSite } from '../../../test/test-site';

const site = useTestSite();

async function read(answer: Promise<Response>) {
  const response = await answer;
  expect(response.headers.get('content-type')).toContain('text/calendar');
  const text = new TextDecoder('utf-8', { fatal: true }).decode(await response.arrayBuffer());
  for (const line of text.split('\r\n')) {
    expect(Buffer.byteLength(line)).toBeLessThanOrEqual(75);
    expect(line).not.toMatch(/[\r\n\uFFFD]/);
  }
  return new ICAL.Component(ICAL.parse(text));
}

const eventsIn = (calendar) =>
  calendar.getAllSubcomponents('vevent').map((component) => new ICAL.Event(component));

test('a session keeps its UID and raises its SEQUENCE through a rescheduling and a cancellation', async () => {
  const host = await site.player();
  const id = await createSession(host, { durationMinutes: 90 });
  const { calendarUrl } = await sessionOf(host, id, 'calendarUrl');
  const seen: unknown[] = [];
  for (const input of [{}, { localStart: '2099-03-15T20:00' }, { status: 'CANCELLED' }]) {
    await updateSession(host, id, input);
    const [event] = eventsIn(await read(host.download(calendarUrl)));
    seen.push([
      event.uid,
      event.sequence,
      event.endDate.toString(),
      event.component.getFirstPropertyValue('status'),
    ]);
  }
  expect(seen).toEqual([
    [`${id}@cotton-tree`, 0, '2099-03-15T01:30:00Z', 'CONFIRMED'],
    [`${id}@cotton-tree`, 1, '2099-03-16T02:30:00Z', 'CONFIRMED'],
    [`${id}@cotton-tree`, 2, '2099-03-16T02:30:00Z', 'CANCELLED'],
  ]);
});

test.each([0, 1, 2, 3])(
  'long text with commas, accents and emoji stays whole, shifted by %i',
  async (shift) => {
    const host = await site.player();
    const details = {
      title: `${'x'.repeat(shift)}${'Zoë, Ñ; 🌳👩‍👩‍👧 '.repeat(9)}\\n end`,
      description: `END:VEVENT\nBEGIN:VEVENT\n${'🌳'.repeat(200)}`,
      location: 'Half Way Tree; "upstairs", Kingston',
    };
    const id = await createSession(host, details);
    const events = eventsIn(await read(host.download(`/sessions/${id}/calendar.ics`)));
    expect(
      events.map(({ summary, description, location }) => ({
        title: summary,
        description,
        location,
      })),
    ).toEqual([
      { ...details, description: `${details.description}\n\n${site.server.url}/sessions/${id}` },
    ]);
  },
);

test("a session's file is for those who may see it", async () => {
  const path = `/sessions/${await createSession(await site.player(), { isPublic: false })}/calendar.ics`;
  const answers = [await site.visitor().download(path), await (await site.player()).download(path)];
  expect(answers.map(({ status }) => status)).toEqual([401, 404]);
});

test("a feed needs no cookie, lists one's own sessions, and can be replaced or revoked", async () => {
  const [host, player] = [await site.player(), await site.player()];
  const newFeed = async () => (await act(player, 'createCalendarFeed', {}, 'url')).url;
  const first = await newFeed();
  expect((await read(fetch(first))).getAllSubcomponents().map(({ name }) => name)).toEqual([
    'vtimezone',
  ]);

  await takeSeat(player, await createSession(host, { title: 'Mine' }));
  await createSession(host, { title: 'Not mine' });
  const second = await newFeed();
  expect(eventsIn(await read(fetch(second))).map(({ summary }) => summary)).toEqual(['Mine']);
  expect((await fetch(first)).status).toBe(404);
  await act(player, 'revokeCalendarFeed');
  expect((await fetch(second)).status).toBe(404);
});

test('a feed of many long sessions has each once, whole and in order', async () => {
  const host = await site.player();
  const description = 'Zoë, 雨; 🌳\\n\n'.repeat(830).trim();
  await createSession(host, { description, series: { frequency: 'WEEKLY', count: 23 } });
  const { url } = await act(host, 'createCalendarFeed', {}, 'url');

  const events = eventsIn(await read(fetch(url)));
  expect(events.map((event) => event.description.split('\n\nhttp')[0])).toEqual(
    Array(23).fill(description),
  );
  const starts = events.map(({ startDate }) => startDate.toString());
  expect(starts).toEqual([...new Set(starts)].sort());
});

test("a suspended user's feed stops", async () => {
  const player = await site.player();
  const { url } = await act(player, 'createCalendarFeed', {}, 'url');
  await site.sql('UPDATE users SET suspended_at = now() WHERE id = $1', [player.id]);
  expect((await fetch(url)).status).toBe(404);
});
