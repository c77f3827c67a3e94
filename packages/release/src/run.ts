import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PACKAGES, ROOT } from './workspace.ts';

/** Runs a program to its end and gives its standard output. A failure throws all that it printed. */
export function run(
  [command, ...args]: readonly string[],
  cwd: string = ROOT,
  env: NodeJS.ProcessEnv = process.env,
): string {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  if (status === 0) return stdout;
  throw new Error(`${command} ${args.join(' ')} failed:\n${error?.message ?? stdout + stderr}`);
}

/** The npm that runs this script. Unlike the `npm` command, it needs no shell on Windows. */
export const NPM: readonly string[] = process.env.npm_execpath?.endsWith('npm-cli.js')
  ? [process.execPath, process.env.npm_execpath]
  : ['npm'];

/** The command line of one of the repository's tools, from the path of its script. */
export function tool(script: string): string[] {
  return [process.execPath, createRequire(import.meta.url).resolve(script)];
}

/** Builds the published packages, always with their types. */
export function buildPackages(): void {
  // turbo restores a cached build over whatever is there, and removes nothing.
  for (const { path } of PACKAGES) rmSync(join(path, 'dist'), { recursive: true, force: true });
  const { SKIP_TYPES: _, ...env } = process.env;
  const flags = ['--filter=!@private/*', '--output-logs=errors-only'];
  run([...tool('turbo/bin/turbo'), 'run', 'build', ...flags], ROOT, env);
}
