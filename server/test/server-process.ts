import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

const ROOT = path.resolve(__dirname, '../..');
export const FROM_SOURCE = ['-r', './scripts/register.cjs', 'server/src/cli/main.ts'];
export const FROM_BUILD = ['dist/server/src/cli/main.js'];

/**
 * V8 recompiles PGlite's busy functions to make them faster, which only slows a short run down.
 * This raises the threshold for that, as the `jest` script in package.json does.
 */
const LESS_COMPILING = '--wasm-tiering-budget=100000000';

/** The `cotton-tree` command, in a process of its own. It sees no settings but those given. */
export class ServerProcess {
  output = '';
  readonly exitCode: Promise<number | null>;
  private readonly child: ChildProcessWithoutNullStreams;

  constructor(env: NodeJS.ProcessEnv, args: string[] = FROM_SOURCE, cwd = ROOT) {
    // No test may post to the real Discord.
    const defaults = { PORT: '0', DISCORD_STAND_IN: 'http://127.0.0.1:9' };
    this.child = spawn(process.execPath, [LESS_COMPILING, ...args], {
      cwd,
      env: { ...defaults, ...env },
    });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.on('data', (chunk: Buffer) => (this.output += chunk.toString()));
    }
    this.exitCode = once(this.child, 'close').then(([code]) => code as number | null);
  }

  /** Waits until the output matches, and returns the pattern's first group. */
  printed(pattern: RegExp): Promise<string> {
    return new Promise((resolve, reject) => {
      const checkOutput = (): void => {
        const found = pattern.exec(this.output)?.[1];
        if (found) resolve(found);
      };
      checkOutput();
      this.child.stdout.on('data', checkOutput);
      void this.exitCode.then(() => reject(new Error(`The server exited:\n${this.output}`)));
    });
  }

  url(): Promise<string> {
    return this.printed(/running at (\S+)\n/);
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.child.kill(signal);
    return this.exitCode;
  }
}
