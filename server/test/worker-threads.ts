// Jest compiles TypeScript only for its own thread, so worker threads need the loader that
// `npm run dev` uses. Nothing else about them is changed.
import type * as piscina from 'piscina';

jest.mock('piscina', () => {
  const { Piscina } = jest.requireActual<typeof piscina>('piscina');
  const execArgv = ['--require', require.resolve('../../scripts/register.cjs')];
  return {
    Piscina: class extends Piscina {
      constructor(options: object) {
        super({ ...options, execArgv });
      }
    },
  };
});
