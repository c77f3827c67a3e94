import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { bw, type RunOptions } from './run.ts';

export const QUICK = ['--style', 'flat', '--width', '128', '--cycles', '3000'];

export const module = (body: string) => `export default async (computer) => { ${body} };`;

/** Every file under a folder, by its path. */
export function contents(...path: string[]) {
  const folder = join(...path);
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name, readFileSync(join(folder, name), 'latin1')]),
  );
}

/** Runs a command that must work, on short matches, and reads its JSON. */
export async function json(line: string, cwd?: string, options: RunOptions = {}) {
  const { code, stdout, stderr } = await bw([...line.split(' '), ...QUICK, '--json'], {
    cwd,
    ...options,
  });
  expect(code, stderr).toBe(0);
  return { ...JSON.parse(stdout), stderr };
}
