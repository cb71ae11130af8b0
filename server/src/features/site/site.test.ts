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
