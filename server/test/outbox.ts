import fs from 'node:fs';
import path from 'node:path';
import { simpleParser, type ParsedMail } from 'mailparser';
import { eventually } from './eventually';

export function linkIn(letter: ParsedMail): URL {
  return new URL(/https?:\/\/\S+/.exec(letter.text ?? '')?.[0] ?? '');
}

/** The mail that a site without an SMTP server has written. */
export class Outbox {
  private readonly folder: string;

  constructor(dataDir: string) {
    this.folder = path.join(dataDir, 'outbox');
  }

  /** Oldest first. */
  async lettersTo(address: string): Promise<ParsedMail[]> {
    const names = fs.existsSync(this.folder) ? fs.readdirSync(this.folder).sort() : [];
    const messages = names
      .filter((name) => name.endsWith('.eml'))
      .map((name) => fs.readFileSync(path.join(this.folder, name), 'utf8'))
      .filter((message) => message.includes(`To: ${address}\r\n`));
    return Promise.all(messages.map((message) => simpleParser(message)));
  }

  /** The latest letter to an address with this in its subject, once there is one. */
  waitFor(address: string, subject: string): Promise<ParsedMail> {
    return eventually(async () => {
      const letters = await this.lettersTo(address);
      const letter = letters.findLast((candidate) => candidate.subject?.includes(subject));
      if (!letter) throw new Error(`No letter to ${address} about "${subject}"`);
      return letter;
    });
  }

  async tokenFor(address: string, subject: string): Promise<string | null> {
    return linkIn(await this.waitFor(address, subject)).searchParams.get('token');
  }
}
