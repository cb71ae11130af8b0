import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { FROM_SOURCE, ServerProcess } from './server-process';
import { copyBlank, dropDatabase, type TestDatabase } from './test-database';
import { TestSite } from './test-site';

export interface Finished {
  exitCode: number | null;
  output: string;
}

/** Creates files, databases, sites and processes that are removed when the current test ends. */
export class Scratch {
  private readonly cleanUps: (() => unknown)[] = [];

  /** A path in a new, empty folder. */
  file(name: string): string {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cotton_tree_test_'));
    this.cleanUps.push(() => fs.rmSync(folder, { recursive: true, force: true }));
    return path.join(folder, name);
  }

  /** An empty database of the kind that this run tests. */
  async database(create: () => Promise<TestDatabase> = copyBlank): Promise<TestDatabase> {
    const database = await create();
    this.cleanUps.push(() => dropDatabase(database.name));
    return database;
  }

  async site(database: TestDatabase, env: NodeJS.ProcessEnv = {}): Promise<TestSite> {
    const site = new TestSite(env);
    site.database = database;
    await site.start();
    this.cleanUps.push(() => site.stop());
    return site;
  }

  start(env: NodeJS.ProcessEnv, ...args: string[]): ServerProcess {
    const command = new ServerProcess(env, [...FROM_SOURCE, ...args]);
    this.cleanUps.push(() => command.stop('SIGKILL'));
    return command;
  }

  async run(env: NodeJS.ProcessEnv, ...args: string[]): Promise<Finished> {
    const command = this.start(env, ...args);
    return { exitCode: await command.exitCode, output: command.output };
  }

  afterwards(cleanUp: () => unknown): void {
    this.cleanUps.push(cleanUp);
  }

  async clear(): Promise<void> {
    for (const cleanUp of this.cleanUps.splice(0).reverse()) await cleanUp();
  }
}

export function useScratch(): Scratch {
  const scratch = new Scratch();
  afterEach(() => scratch.clear());
  return scratch;
}
