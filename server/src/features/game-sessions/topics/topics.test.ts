import { createSession, takeSeat, updateSession } from '../../../../test/factories';
import { act, inHours, refusalOf, seriesIds, sessionOf } from '../../../../test/hosting';
import { UPDATE_SETTINGS } from '../../../../test/operations';
import { useTestSite } from '../../../../test/test-site';

const site = useTestSite();

test('the general topics are the same throughout a series', async () => {
  const host = await site.player();
  const ids = await seriesIds(
    host,
    await createSession(host, { ...inHours(-600), series: { frequency: 'WEEKLY', count: 3 } }),
  );
  const [first, ...others] = await Promise.all(
    ids.map((id) => sessionOf(host, id, 'topicsToAvoid')),
  );
  expect(first.topicsToAvoid.length).toBeGreaterThanOrEqual(3);
  expect(others).toEqual([first, first]);
});

test('the Journey Master alone sees the topics, shortly before play, merged with general ones', async () => {
  const [host, ann, ben, admin] = [
    await site.player(),
    await site.player(),
    await site.player(),
    await site.player('ADMIN'),
  ];
  const id = await createSession(host, { ...inHours(3), contentNotes: 'Funerals' });
  const shown = async (client = host) =>
    (await sessionOf(client, id, 'topicsToAvoid')).topicsToAvoid;
  expect(await refusalOf(ann, 'setAvoidedTopics', { gameSessionId: id, topics: [] })).toEqual([
    'notSeated',
  ]);
  for (const player of [ann, ben]) await takeSeat(player, id);

  await ben.ask(UPDATE_SETTINGS, { input: { language: 'de' } });
  const [inGerman] = await ben.ask('{ generalTopics }');
  await act(ann, 'setAvoidedTopics', { gameSessionId: id, topics: [' Deep WELLS ', '', 'Fire'] });
  await act(ben, 'setAvoidedTopics', { gameSessionId: id, topics: ['fire', inGerman] });
  expect(await sessionOf(ann, id, 'viewerAvoidedTopics contentNotes')).toEqual({
    viewerAvoidedTopics: ['Deep WELLS', 'Fire'],
    contentNotes: 'Funerals',
  });
  expect(await shown()).toBeNull();
  expect(await (await host.download('/my-data.json')).text()).not.toMatch(/wells|topicsSeed/i);

  await updateSession(host, id, inHours(1));
  const [topics, general] = [await shown(), await host.ask('{ generalTopics }')];
  expect(topics.filter((topic) => !general.includes(topic))).toEqual(['deep wells', 'fire']);
  expect(topics).toContain('harm to children');
  expect(topics.length).toBeGreaterThanOrEqual(5);
  expect(topics).toEqual(topics.toSorted());
  expect([await shown(), await shown(ann), await shown(admin)]).toEqual([topics, null, null]);
});
