#!/usr/bin/env node
import 'reflect-metadata';
import { Command } from 'commander';
import { loadConfig } from '../platform/config';
import { OperatorError } from '../platform/operator-error';
import { promote } from './promote';
import { serve } from './serve';

const program = new Command('cotton-tree').description(
  'The web companion for a Caribbean-folklore tabletop roleplaying game.\n' +
    'Settings are environment variables: PORT, HOST, PUBLIC_URL, DATABASE_URL, DATA_DIR and more.',
);

program
  .command('serve', { isDefault: true })
  .description('serve the site (the default)')
  .action(() => serve(loadConfig(process.env)));

program
  .command('promote')
  .description('make an existing user an admin')
  .argument('<email>', 'the address they signed up with')
  .action((email: string) => promote(loadConfig(process.env), email));

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
});
