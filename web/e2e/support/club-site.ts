import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { CLUB_HISTORY, createModelCharacters } from '../../../server/test/club-history';
import { signUp, type Player } from '../../../server/test/factories';
import { BuiltSite } from './built-site';

/** The built site with the demo's club of 150, and an admin. */
export class ClubSite extends BuiltSite {
  admin!: Player;

  async startWithHistory(): Promise<void> {
    await this.start();
    this.admin = await signUp(this.url);
    await createModelCharacters(this.url);
    await this.sql([
      ...CLUB_HISTORY,
      `UPDATE users SET role = 'ADMIN' WHERE id = '${this.admin.id}'`,
    ]);
  }

  /** Returns each statement's rows, as text. The site is stopped meanwhile, because it owns its database. */
  async sql(statements: string[]): Promise<string[][][]> {
    await this.process.stop();
    const database = await PGlite.create(path.join(this.dataDir, 'database'), {
      extensions: { pg_trgm },
    });
    const results: string[][][] = [];
    for (const statement of statements) {
      const { rows } = await database.query<unknown[]>(statement, [], { rowMode: 'array' });
      results.push(rows.map((row) => row.map(String)));
    }
    await database.close();
    await this.start();
    return results;
  }
}
