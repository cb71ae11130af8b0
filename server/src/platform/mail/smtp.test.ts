import { once } from 'node:events';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { eventually } from '../../../test/eventually';
import { PASSWORD, signUp, uniqueEmail } from '../../../test/factories';
import { freePort } from '../../../test/free-port';
import { REQUEST_RESET, SIGN_UP, UPDATE_PROFILE } from '../../../test/operations';
import { linkIn } from '../../../test/outbox';
import { useTestSite } from '../../../test/test-site';
import { accountMail } from '../../features/accounts/account-mail';
import { LOOPBACK_HOSTS } from '../config';
import { requiresTls, sendBySmtp } from './smtp';

const env: NodeJS.ProcessEnv = { METRICS_PORT: '0', MAIL_FROM: 'Cotton Tree <play@example.org>' };
const received: (ParsedMail & { envelopeTo: string[] })[] = [];
let logins = 0;
let refusals = 0;
let port: number;
let smtp: SMTPServer;

async function startSmtp() {
  smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 500,
    onAuth: ({ username, password }, _session, done) => {
      logins += 1;
      if (password === 'p@ss word') done(null, { user: username });
      else done(new Error('Wrong password'));
    },
    onRcptTo({ address }, _session, done) {
      if (address !== 'nobody@example.com') return done();
      refusals += 1;
      done(Object.assign(new Error('No such user'), { responseCode: 550 }));
    },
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

test('mail that is refused for good is counted, and not tried again', async () => {
  await signUp(site.url, 'nobody@example.com');
  await site.settle();
  expect([refusals, await site.metric('cotton_tree_mail_refused_total')]).toEqual([1, 1]);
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

test.each([
  ['smtp://site:secret@mail.example.org:587', true],
  ['smtp://192.168.1.5', true],
  ['smtp://mailpit:1025', true],
  ['smtp://localhost.example.org', true],
  ['smtp://127.0.0.1@mail.example.org', true],
  ['smtp://mail.example.org?ignoreTLS=false', true],
  ['smtp://mail.example.org?ignoreTLS=true', false],
  ['smtp://LOCALHOST:25', false],
  ['smtp://127.0.0.1:1025', false],
  ['smtp://[::1]:1025', false],
])('%s requires TLS by default: %s', (url, expected) => {
  expect(requiresTls(url)).toBe(expected);
});

describe('a server without TLS, at an address that does not count as loopback', () => {
  const to = 'far@example.com';
  const message = { from: 'play@example.org', to, subject: 'Secret', text: 'A reset link' };

  // The list is emptied so that the stand-in at this name counts as remote.
  const remoteUrl = () => env.SMTP_URL!.replace('127.0.0.1', 'localhost');
  let loopbackHosts: string[];
  beforeAll(() => void (loopbackHosts = LOOPBACK_HOSTS.splice(0)));
  afterAll(() => void LOOPBACK_HOSTS.push(...loopbackHosts));

  test('gets neither the password nor the mail, and the error says what to do', async () => {
    const loginsBefore = logins;
    await expect(sendBySmtp(remoteUrl(), message)).rejects.toThrow(
      /^The mail server in SMTP_URL would not start TLS \(500 .*\), so nothing was sent.*requireTLS=false/,
    );
    expect([logins, await lettersTo(to)]).toEqual([loginsBefore, []]);
  });

  test('gets the mail if the URL says that it may', async () => {
    await sendBySmtp(`${remoteUrl()}?requireTLS=false`, message);
    expect(await lettersTo(to)).toHaveLength(1);
  });
});
