import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A mail server on loopback that leaves chosen messages unanswered until `goOn` is called. */
export class StallingMailServer {
  readonly accepted: { to: string; subject: string }[] = [];
  readonly stalled: (() => void)[] = [];
  stalls: (to: string) => boolean = () => false;

  readonly server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 500,
    onData: (stream, { envelope }, done) => {
      const to = envelope.rcptTo.map(({ address }) => address).join();
      void simpleParser(stream).then(({ subject = '' }) => {
        const accept = (): void => {
          this.accepted.push({ to, subject });
          done();
        };
        if (this.stalls(to)) this.stalled.push(accept);
        else accept();
      });
    },
  });

  subjectsTo(address: string): string[] {
    return this.accepted.filter(({ to }) => to === address).map(({ subject }) => subject);
  }

  goOn(): void {
    this.stalls = () => false;
    for (const accept of this.stalled.splice(0)) accept();
  }
}
