import { useTestSite } from '../../../test/test-site';

const site = useTestSite();
const SITE = `{ site {
  offersGoogleSignIn chatInviteUrl characterSheetUrl socialLinks { label } credits { name }
  upcomingEvents { title isExample registrationUrl }
} }`;

test('a new site has no links, credits nobody, and lists three events as examples', async () => {
  expect(await site.visitor().ask(SITE)).toMatchObject({
    offersGoogleSignIn: false,
    chatInviteUrl: null,
    characterSheetUrl: null,
    socialLinks: [],
    credits: [],
    upcomingEvents: Array(3).fill({ isExample: true, registrationUrl: null }),
  });
});

test('only http(s) addresses are given out, and only events to come, soonest first', async () => {
  const event = (title, startsAt) => ({
    title,
    startsAt,
    isExample: false,
    registrationUrl: 'data:text/html,x',
    ticketUrl: null,
  });
  await site.sql(
    'UPDATE site_settings SET chat_invite_url = $1, character_sheet_url = $2, social_links = $3, events = $4',
    [
      'https://chat.example.org/invite',
      'javascript:alert(1)',
      JSON.stringify([
        { label: 'Good', url: 'https://example.org' },
        { label: 'Bad', url: 'javascript:alert(1)' },
      ]),
      JSON.stringify([
        event('Undated', null),
        event('Later', '2099-02-01'),
        event('Over', '2001-01-01'),
        event('Sooner', '2099-01-01'),
      ]),
    ],
  );

  expect(await site.visitor().ask(SITE)).toMatchObject({
    chatInviteUrl: 'https://chat.example.org/invite',
    characterSheetUrl: null,
    socialLinks: [{ label: 'Good' }],
    upcomingEvents: ['Sooner', 'Later', 'Undated'].map((title) => ({
      title,
      registrationUrl: null,
    })),
  });
});

describe('the editor', () => {
  const UPDATE = `mutation ($input: SiteSettingsInput!, $expectedVersion: Int) {
    updateSiteSettings(input: $input, expectedVersion: $expectedVersion) {
      siteSettings { version chatInviteUrl credits { name } events { title startsAt } }
      userErrors { code field }
    }
  }`;
  const blank = { chatInviteUrl: null, characterSheetUrl: null, socialLinks: [], events: [] };

  test('keeps what is omitted, clears what is null, and refuses a stale version', async () => {
    const admin = await site.player('ADMIN');
    const events = [{ title: 'Long ago', startsAt: '2001-01-01T05:00:00-05:00' }];
    const input = { ...blank, events, chatInviteUrl: ' https://chat.example.org ' };
    const { siteSettings: first } = await admin.ask(UPDATE, { input });
    expect(first).toMatchObject({
      chatInviteUrl: 'https://chat.example.org',
      events: [{ title: 'Long ago', startsAt: '2001-01-01T10:00:00.000Z' }],
    });

    const next = { input: { chatInviteUrl: null }, expectedVersion: first.version };
    expect((await admin.ask(UPDATE, next)).siteSettings).toEqual({
      ...first,
      chatInviteUrl: null,
      version: first.version + 1,
    });
    expect((await admin.ask(UPDATE, next)).userErrors).toMatchObject([{ code: 'CONFLICT' }]);
    expect(await site.count("audit_entries WHERE kind = 'SITE_SETTINGS'")).toBe(2);
  });

  test('takes only http(s) addresses, and names each bad field', async () => {
    const admin = await site.player('ADMIN');
    const input = {
      ...blank,
      chatInviteUrl: 'javascript:alert(1)',
      socialLinks: [{ label: ' ', url: 'example.org' }],
    };
    const { userErrors } = await admin.ask(UPDATE, { input });
    expect(userErrors.map(({ field }) => field)).toEqual([
      'chatInviteUrl',
      'socialLinks.0.label',
      'socialLinks.0.url',
    ]);
  });
});
