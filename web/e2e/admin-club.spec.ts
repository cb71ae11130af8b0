import { test as base, expect, type Page } from '@playwright/test';
import {
  createCharacter,
  createSession,
  signUp,
  updateSession,
  type Player,
} from '../../server/test/factories';
import { Outbox } from '../../server/test/outbox';
import { ClubSite } from './support/club-site';
import { button, expectUsable, field } from './support/controls';
import { PHONE, watchForProblems } from './support/page-checks';

async function signIn(page: Page, { cookie, url }: Player) {
  const [name = '', value = ''] = cookie.split('=');
  await page.context().addCookies([{ name, value, url }]);
}

const test = base.extend<object, { club: ClubSite }>({
  club: [
    async ({ browserName: _browserName }, use) => {
      const club = new ClubSite();
      await club.startWithHistory();
      await use(club);
      await club.remove();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: ({ club }, use) => use(club.url),
  async page({ page, club }, use) {
    await signIn(page, club.admin);
    await use(page);
  },
});
test.use({
  reducedMotion: 'reduce',
  viewport: { width: 1366, height: 768 },
  timezoneId: 'America/Jamaica',
});
test.describe.configure({ timeout: 180_000 });

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const expectCount = (page: Page, count: number | string) =>
  expect(page.getByRole('heading', { name: new RegExp(`^${count} match`) })).toBeVisible();

const SEATS = 'seats JOIN game_sessions game ON game.id = game_session_id';
const PLAYED = `${SEATS} WHERE status = 'COMPLETED' AND attendance IS DISTINCT FROM 'ABSENT'`;
const NOT_SEEN = `FROM users JOIN (
    SELECT player_id AS id, scheduled_at FROM ${PLAYED}
    UNION ALL SELECT game_master_id, scheduled_at FROM game_sessions WHERE status = 'COMPLETED'
  ) AS visits USING (id) GROUP BY users.id HAVING max(scheduled_at) < now() - interval '60 days'
  ORDER BY max(scheduled_at) DESC, users.id DESC`;

/** Each list's question, the columns that are compared, and plain SQL for them. */
const LISTS = [
  [
    'Who signed up and has never played or hosted?',
    ['displayName'],
    `SELECT display_name FROM users WHERE id NOT IN (SELECT player_id FROM ${PLAYED})
       AND id NOT IN (SELECT game_master_id FROM game_sessions) ORDER BY created_at DESC, id DESC`,
  ],
  ['Who has not come for 60 days?', ['displayName'], `SELECT display_name ${NOT_SEEN}`],
  [
    'Who does not show up?',
    ['displayName', 'noShowCount'],
    `SELECT display_name, count(*) FROM seats JOIN users ON users.id = player_id
     WHERE attendance = 'ABSENT' GROUP BY users.id ORDER BY 2 DESC, users.id DESC`,
  ],
  [
    'Which hosts cancel most?',
    ['displayName', 'cancelledCount'],
    `SELECT display_name, count(*) FROM game_sessions JOIN users ON users.id = game_master_id
     WHERE status = 'CANCELLED' GROUP BY users.id ORDER BY 2 DESC, users.id DESC`,
  ],
  [
    'Which sessions in the next 7 days have free seats?',
    ['title', 'freeSeats'],
    `SELECT title, max_players - count(*) FROM ${SEATS} WHERE scheduled_at BETWEEN now() AND now() + interval '7 days'
     GROUP BY game.id HAVING count(*) < max_players ORDER BY scheduled_at`,
  ],
] as const;

const SUMMARIES = [
  [
    'Which classes are played?',
    `SELECT character_class, count(*) FROM ${PLAYED} GROUP BY 1 ORDER BY 2 DESC, 1`,
  ],
  [
    'How many people played each month?',
    `SELECT to_char(scheduled_at AT TIME ZONE 'America/Jamaica', 'Mon YYYY'), count(DISTINCT player_id), count(*)
     FROM ${PLAYED} GROUP BY 1 ORDER BY min(scheduled_at)`,
  ],
] as const;

test('the seven questions are answered from /admin, as plain SQL answers them', async ({
  page,
  club,
}) => {
  const answers = await club.sql([
    ...LISTS.map(([, , sql]) => sql),
    ...SUMMARIES.map(([, sql]) => sql),
  ]);
  const problems = watchForProblems(page, club.url);

  for (const [question, columns] of LISTS) {
    const rows = answers.shift()!;
    expect(rows.length).toBeGreaterThan(0);
    await page.goto('/admin');
    await link(page, question).click();
    await expectCount(page, rows.length);
    for (const [index, name] of columns.entries()) {
      const cells = page.locator(`[role=gridcell][data-field=${name}]`);
      const shown = async () => (await cells.allTextContents()).slice(0, 10);
      await expect.poll(shown).toEqual(rows.slice(0, 10).map((row) => row[index]));
    }
  }
  for (const [question] of SUMMARIES) {
    const rows = answers.shift()!;
    await page.goto('/admin');
    await link(page, question).click();
    const table = page.getByRole('table', { name: 'Summary' });
    await expect(table.locator('tbody :is(th, td)')).toHaveText(rows.flat());
    await expectUsable(page);
    await table.getByRole('row').nth(2).getByRole('link').last().click();
    await expectCount(page, rows[1]!.at(-1)!);
  }
  expect(problems).toEqual([]);
});

test('those not seen for 60 days each get one message', async ({ page, club }) => {
  const [people] = await club.sql([`SELECT email, email_verified ${NOT_SEEN}`]);
  await page.goto('/admin');
  await link(page, 'Who has not come for 60 days?').click();
  await button(page, 'Message these people').click();
  await field(page, 'Subject').fill('We miss you');
  await field(page, 'Message').fill('There is a seat for you on Friday.');
  await button(page, 'Preview').dblclick();
  await expect(page.getByRole('dialog', { name: 'Preview' })).toContainText(
    'a seat for you on Friday',
  );
  await expectUsable(page);
  await button(page, `Send to ${people!.length} people`).dblclick();
  await expect(page.getByText(`Sent to ${people!.length} people.`)).toBeVisible({
    timeout: 60_000,
  });

  const [told] = await club.sql([
    "SELECT email FROM notifications JOIN users ON users.id = user_id WHERE kind = 'ADMIN_MESSAGE'",
  ]);
  expect(told!.flat().sort()).toEqual(people!.map(([email]) => email).sort());
  const outbox = new Outbox(club.dataDir);
  for (const [email, isVerified] of people!) {
    const subjects = (await outbox.lettersTo(email!)).map(({ subject }) => subject);
    expect(subjects).toEqual([
      isVerified === 'true' ? 'We miss you' : 'There is news for you on Cotton Tree',
    ]);
  }
});

test('default columns fit a laptop, and a relative query is built, saved, replaced and renamed', async ({
  page,
}) => {
  await page.goto('/admin/query');
  const lastColumns = {
    Users: 'Created',
    'Game sessions': 'Starts',
    Characters: 'Created',
    Seats: 'Attendance',
  };
  for (const [subject, last] of Object.entries(lastColumns)) {
    await field(page, 'Find').selectOption(subject);
    await expect(page.getByRole('gridcell').first()).toBeVisible();
    await expect(page.getByRole('columnheader', { name: last })).toBeInViewport({ ratio: 0.99 });
  }
  await field(page, 'Add a filter').selectOption('Starts');
  await field(page, 'When').selectOption('In the last … days');
  await button(page, 'Save query').click();
  await field(page, 'Name').fill('Lately');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Rename')).toBeVisible();

  await field(page, 'Days').fill('90');
  await expect(page).toHaveURL(/fromNowPlusDays%22%3A-90/);
  await field(page, 'Add a filter').selectOption('Attendance');
  await page
    .getByRole('group', { name: 'Attendance', exact: true })
    .getByLabel('Rule')
    .selectOption('Is empty');
  await button(page, 'Replace “Lately”').click();
  await button(page.getByRole('dialog'), 'Replace').click();
  await button(page, 'Rename').click();
  await field(page, 'Name').fill('Unmarked');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.goto('/admin/query');
  await field(page, 'Saved queries').selectOption('Unmarked');
  await expect(field(page, 'Days')).toHaveValue('90');
  await expect(page).toHaveURL(/isEmpty/);
});

test('on a phone, a member is seated, moved and corrected, and their session reopened and handed over', async ({
  page,
  club,
}) => {
  await page.setViewportSize(PHONE);
  const [host, member] = [await signUp(club.url), await signUp(club.url, 'helped@example.com')];
  await createCharacter(member);
  await createSession(host, { title: 'First table' });
  const second = await createSession(host, { title: 'Second table' });
  const dialog = page.getByRole('dialog');
  async function choose(label: string, search: string) {
    await field(dialog, 'Search').fill(search);
    await expect(field(dialog, label).locator('option').nth(1)).toContainText(search);
    await field(dialog, label).selectOption({ index: 1 });
    await expectUsable(page);
  }

  await page.goto('/admin/query?filter={"search":"helped"}');
  await link(page, 'helped').click();
  await button(page, 'Seat in a session').click();
  await choose('Session with a free seat', 'First table');
  await button(dialog, 'Give the seat').click();
  await expect(link(page, 'First table')).toBeVisible();
  await button(page, 'Move').click();
  await choose('Session with a free seat', 'Second table');
  await button(dialog, 'Move').click();
  await expect(link(page, 'Second table')).toBeVisible();
  await button(page, 'Correct').click();
  await field(dialog, 'Experience').fill('1.200');
  await button(dialog, 'Correct').click();
  await expect(page.getByRole('region', { name: 'Audit Log' })).toContainText('After: 1200');

  await updateSession(host, second, { status: 'CANCELLED' });
  await link(page, 'Second table').click();
  await button(page, 'Reopen the session').click();
  await button(dialog, 'Reopen the session').click();
  await expect(button(page, 'Reopen the session')).toHaveCount(0);
  await button(page, 'Assign a Journey Master').click();
  await choose('Member', 'helped');
  await button(dialog, 'Assign').click();
  await expect(dialog).toHaveCount(0);

  await signIn(page, member);
  await page.goto('/dashboard');
  await page.getByRole('button', { name: /^Notifications/ }).click();
  for (const news of [
    'gave you a seat',
    'moved you from',
    'corrected your character',
    'no longer cancelled',
    'made you the Journey Master',
  ])
    await expect(dialog).toContainText(news);
});

test("a spreadsheet's list is previewed and invited, and the report's figures open their rows", async ({
  page,
  club,
}) => {
  await page.goto('/admin/invite');
  const list =
    'Club;\r\nName;E-Mail\r\nZoë;Zoe@example.com\r\nOne;member1@example.com\r\nCy;cy.example.com\r\n';
  const upload = (encoding: BufferEncoding) =>
    page.locator('input[type=file]').setInputFiles({
      name: 'club.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(list, encoding),
    });
  await upload('latin1');
  await expect(page.getByText('Line 3 of this file is not UTF-8')).toBeVisible();
  await upload('utf8');
  await expect(page.getByRole('region', { name: 'Preview' }).getByRole('listitem')).toHaveText([
    /Line 5Not an address/,
    /Line 3New/,
    /Line 4Already a member/,
  ]);
  await expectUsable(page);
  await button(page, 'Invite 1 person').click();
  await button(page.getByRole('dialog'), 'Invite 1 person').click();
  await expect(page.getByText('Already invited: 1')).toBeVisible();
  await new Outbox(club.dataDir).waitFor('zoe@example.com', 'An invitation');

  await page.goto('/admin');
  await link(page, 'Report for a period').click();
  await field(page, 'Period').selectOption('Last month');
  await expect(page).toHaveURL(/from=/);
  const completed = page.getByRole('row', { name: /^Sessions completed/ }).getByRole('link');
  const count = await completed.innerText();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation', { name: 'Admin Dashboard' })).toBeHidden();
  await page.emulateMedia({ media: 'screen' });
  await completed.click();
  await expectCount(page, count);
});
