// Each match runs a bot from a copy of its bundle that no other match is using.
import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { fileError } from '@private/shell';
import type { BundledBot } from './bot.ts';
import { isWithin } from './own-files.ts';

export interface Copy {
  /** A new path for each match, so that Node loads its modules afresh. */
  readonly root: string;
  /** Where the bundle's own paths start. */
  readonly folder: string;
  readonly main: string;
  release(): void;
}

/** Copies that are free, by bot, each with the state in which it was written. */
const spares = new Map<string, { root: string; stamp: string }[]>();

/** A trusted bot's copy repeats the path to its home, so that it finds what is installed above. */
export function inCopy(root: string, path: string): string {
  return join(root, path.slice(parse(path).root.length));
}

function makeFolders(root: string, folder: string): void {
  if (existsSync(folder)) return;
  if (folder !== root) makeFolders(root, dirname(folder));
  mkdirSync(folder);
  // Whatever the umask: root's sandboxes run as another user.
  chmodSync(folder, 0o755);
}

/** Installed packages, and hidden folders such as a Python environment, stay where they are. */
function linkInstalled(root: string, own: string): void {
  const hidden = existsSync(own) ? readdirSync(own).filter((name) => name.startsWith('.')) : [];
  const targets = hidden.map((name) => join(own, name));
  for (let folder = own; folder !== dirname(folder); folder = dirname(folder))
    targets.push(join(folder, 'node_modules'));
  for (const target of targets) {
    const link = inCopy(root, target);
    if (statSync(target, { throwIfNoEntry: false })?.isDirectory() && !existsSync(link))
      symlinkSync(target, link, 'junction');
  }
}

function unpack({ bundle, home }: BundledBot, root: string): void {
  const folder = inCopy(root, home ?? '');
  for (const { path, isExecutable, data } of bundle.files) {
    const file = join(folder, path);
    // A bundle may come from a queue.
    if (!isWithin(folder, file)) throw new Error(`${path} is outside its bundle`);
    makeFolders(root, dirname(file));
    writeFileSync(file, Buffer.from(data, 'base64'));
    chmodSync(file, isExecutable ? 0o755 : 0o644);
  }
  if (home !== undefined) linkInstalled(root, dirname(join(home, bundle.main)));
}

/** Changes when anything under the folder is written, added or removed. */
function stampOf(folder: string): string {
  const stamps = readdirSync(folder).map((name) => {
    const stats = lstatSync(join(folder, name), { bigint: true });
    const state = stats.isDirectory() ? stampOf(join(folder, name)) : stats.ctimeNs;
    return `${name}:${stats.size}:${state}`;
  });
  return `[${stamps}]`;
}

export function takeCopy(bot: BundledBot, scratch: string): Copy {
  const key = JSON.stringify([scratch, bot.fingerprint, bot.home]);
  const root = join(scratch, randomUUID());
  const spare = spares.get(key)?.pop();
  try {
    if (spare) renameSync(spare.root, root);
    else unpack(bot, root);
  } catch (error) {
    throw fileError('copy a bot into', scratch, error);
  }
  const stamp = spare?.stamp ?? stampOf(root);
  const folder = inCopy(root, bot.home ?? '');
  function release(): void {
    try {
      if (stampOf(root) === stamp) spares.set(key, [...(spares.get(key) ?? []), { root, stamp }]);
      else rmSync(root, { recursive: true, force: true });
    } catch {
      // The bot has removed or locked its own copy, which is then not used again.
    }
  }
  return { root, folder, main: join(folder, bot.bundle.main), release };
}
