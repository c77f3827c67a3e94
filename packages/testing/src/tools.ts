import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The path of a program that some tests need. Without it they are to be skipped, and this says what
 * to install; under `NO_SKIPS=1` it throws instead.
 */
export function findTool(command: string, debianPackage: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = folders.map((folder) => join(folder, command)).find((file) => existsSync(file));
  if (path) return path;
  const notice = `${command} is missing: install it (on Debian, apt-get install ${debianPackage})`;
  if (process.env.NO_SKIPS) throw new Error(notice);
  process.stderr.write(`Skipping some tests. ${notice}\n`);
  return undefined;
}
