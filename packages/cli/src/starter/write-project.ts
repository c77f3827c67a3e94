import { chmodSync, lstatSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { listed } from '@private/checks';
import { makeFolder, UserError, writeFileAtomic } from '@private/shell';
import type { Template } from './templates.ts';

/** Writes all of the files or none, and never over one that is there. */
export function writeProject(folder: string, { files, executable }: Template): void {
  const created = makeFolder(folder);
  const names = Object.keys(files);
  const taken = names.filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }));
  if (taken.length > 0)
    throw new UserError(`${folder} already has ${listed(taken)}: nothing was written`);
  try {
    for (const name of names) writeFileAtomic(join(folder, name), files[name]);
    if (executable) chmodSync(join(folder, executable), 0o755);
  } catch (error) {
    for (const path of created ? [created] : names.map((name) => join(folder, name)))
      rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
