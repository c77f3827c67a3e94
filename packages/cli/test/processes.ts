import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from './run.ts';

/** For tests that are not about a budget, on a machine that may be busy. */
export const PATIENT = ['--connect-timeout', '100', '--think-timeout', '100'];
export const EVENTUALLY = { timeout: 60_000, interval: 50 };

/** A scratch folder whose `.sh` files are scripts that can be run. */
export function botFolder(files: Record<string, string>): string {
  const isScript = (name: string) => name.endsWith('.sh');
  const entries = Object.entries(files).map(([name, text]) => [
    name,
    isScript(name) && !text.startsWith('#!') ? `#!/bin/sh\n${text}\n` : text,
  ]);
  const folder = folderWith(Object.fromEntries(entries));
  for (const name of Object.keys(files).filter(isScript)) chmodSync(join(folder, name), 0o755);
  return folder;
}

/** The process ids that bots have written to `pids`, one to a line. */
export function recordedIds(folder: string): string[] {
  const file = join(folder, 'pids');
  return existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
}

/** A zombie is dead: it only waits for an init that some containers lack. */
export function isAlive(id: string): boolean {
  const status = existsSync('/proc/self')
    ? spawnSync('grep', ['^State', `/proc/${id}/status`])
    : spawnSync('ps', ['-o', 'stat=', '-p', id]);
  return status.status === 0 && !/Z|X/.test(String(status.stdout));
}
