import { FROM_SOURCE, ServerProcess } from '../server-process';
import { useTestSite } from '../test-site';

const site = useTestSite();

test.each([[['serve']], [['promote', 'ann@example.com']]])(
  '%j refuses a data folder in use',
  async (args) => {
    const { env } = site.database;
    const command = new ServerProcess(env, [...FROM_SOURCE, ...args]);
    expect(await command.exitCode).toBe(1);
    expect(command.output).toBe(
      `Another Cotton Tree process is using the data folder ${env.DATA_DIR}; stop it first.\n`,
    );
  },
);
