import { existsSync, readdirSync } from 'node:fs';
import { importModules } from '@bw/launch/internal';
import { fileError, UserError } from '@private/shell';
import type { Command } from 'commander';

const TEST_FILE = /\.test\.[cm]?[jt]s$/;

/** Importing is enough: `node:test` runs the tests, prints them and sets the exit code. */
async function runTests(given: readonly string[]): Promise<void> {
  const files = given.length > 0 ? given : readdirSync('.').filter((name) => TEST_FILE.test(name));
  if (files.length === 0) throw new UserError('this folder has no .test.mjs or .test.ts file');
  const missing = files.find((file) => !existsSync(file));
  if (missing !== undefined) throw fileError('read', missing, 'there is no such file');
  await importModules(files);
}

export function addTest(program: Command): void {
  program
    .command('test')
    .description("run a bot's tests, lending them the @bw libraries")
    .argument(
      '[files...]',
      'modules that use node:test (default: *.test.mjs and *.test.ts in this folder)',
    )
    .action(runTests);
}
