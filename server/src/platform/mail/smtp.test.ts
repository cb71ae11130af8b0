import { once } from 'node:events';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { eventually } from '../../../test/eventually';
import { PASSWORD, uniqueEmail } from '../../../test/factories';
import { freePort } from '../../../test/free-port';
import { REQUEST_RESET, SIGN_UP, UPDATE_PROFILE } from '../../../test/operations';
import { linkIn } from '../../../test/outbox';
import { useTestSite } from '../../../test/test-site';
import { accountMail } from '../../features/accounts/account-mail';

const env: NodeJS.ProcessEnv = { MAIL_FROM: 'Cotton Tree <play@example.org>' };
const received: (ParsedMail & { envelopeTo: string[] })[] = [];
let port: number;
let smtp: SMTPServer;

async function startSmtp() {
  smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 500,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss word' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onData(stream, { envelope }, done) {
      void simpleParser(stream).then((mail) => {
        received.push({ ...mail, envelopeTo: envelope.rcptTo.map(({ address }) => address) });
        done();
      });
    },
  });
  await once(smtp.listen(port, '127.0.0.1'), 'listening');
}
const stopSmtp = () => new Promise<void>((resolve) => smtp.close(resolve));

beforeAll(async () => {
  port = await freePort();
  env.SMTP_URL = `smtp://site:p%40ss%20word@127.0.0.1:${port}`;
  await startSmtp();
});
const site = useTestSite(env);
afterAll(stopSmtp);

async function lettersTo(email: string) {
  await site.settle();
  return received.filter(({ envelopeTo }) => envelopeTo.includes(email));
}

test.each([
  ['en', 'Verify your email address'],
  ['es', 'Verifica'],
  ['fr', 'adresse'],
  ['de', 'E-Mail-Adresse'],
])('mail in %s has a text and an HTML part with the same link', async (language, subject) => {
  const email = uniqueEmail();
  await site.visitor().ask(SIGN_UP, { input: { email, password: PASSWORD, language } });
  const [letter] = await lettersTo(email);

  expect(letter!.subject).toContain(subject);
  expect(letter!.from?.value).toEqual([{ name: 'Cotton Tree', address: 'play@example.org' }]);
  expect(letter!.html).toContain(`<html lang="${language}">`);
  expect(letter!.html).toContain(`href="${linkIn(letter!).href}"`);
  expect(await site.outbox.lettersTo(email)).toEqual([]);
});

test("a user's name stays text", async () => {
  const player = await site.player();
  const displayName = '<a href="x">Zoë</a> {{site}} $t(mail.footer)';
  await player.ask(UPDATE_PROFILE, { input: { displayName } });
  await player.ask(REQUEST_RESET, { email: player.email });
  const letter = (await lettersTo(player.email)).at(-1)!;

  expect(letter.text).toContain(`Hello ${displayName},`);
  expect(letter.html).toContain('Hello &lt;a href=&quot;x&quot;&gt;Zoë&lt;/a&gt; {{site}}');
});

test('mail enqueued in a transaction that rolls back is never sent', async () => {
  const { email } = await site.player();
  const { db, jobs } = site.server.services;
  const failing = db.transaction(async (transaction) => {
    await jobs.enqueue(transaction, accountMail, { kind: 'resetPassword', to: email });
    throw new Error('rolled back');
  });
  await expect(failing).rejects.toThrow('rolled back');
  expect((await lettersTo(email)).map(({ subject }) => subject)).toEqual([
    'Verify your email address',
  ]);
});

test('with the server down sign-up still works, and the mail arrives once, after both are back', async () => {
  await stopSmtp();
  const { email } = await site.player();
  await eventually(() => expect(site.logLines.join()).toContain('ECONNREFUSED'));
  expect(site.logLines.join()).not.toMatch(/p@ss|p%40ss/);

  await site.restart();
  await startSmtp();
  expect(await lettersTo(email)).toHaveLength(1);
});
