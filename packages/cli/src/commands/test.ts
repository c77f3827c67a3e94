import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { provideLibraries } from '@bw/launch/internal';
import { fileError, UserError } from '@private/shell';
import type { Command } from 'commander';

const TEST_FILE = /\.test\.[cm]?js$/;

/** Importing is enough: `node:test` runs the tests, prints them and sets the exit code. */
async function runTests(given: readonly string[]): Promise<void> {
  const files = given.length > 0 ? given : readdirSync('.').filter((name) => TEST_FILE.test(name));
  if (files.length === 0) throw new UserError('this folder has no .test.mjs file');
  const missing = files.find((file) => !existsSync(file));
  if (missing !== undefined) throw fileError('read', missing, 'there is no such file');
  await provideLibraries();
  for (const file of files) await import(pathToFileURL(resolve(file)).href);
}

export function addTest(program: Command): void {
  program
    .command('test')
    .description("run a bot's tests, lending them the @bw libraries")
    .argument('[files...]', 'modules that use node:test (default: *.test.mjs in this folder)')
    .action(runTests);
}
