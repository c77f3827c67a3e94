// Each match runs a bot from a copy of its own, so that nothing passes from one match to the next.
import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { attempt } from './attempt.ts';
import type { BundledBot } from './bot.ts';
import { COMPILED, compile } from './compile.ts';
import { isWithin } from './own-files.ts';

export interface Copy {
  readonly root: string;
  /** Where the bundle's own paths start. */
  readonly folder: string;
  readonly main: string;
}

/** By scratch folder and bot, so that each is compiled once in a thread. */
const compiled = new Map<string, string | Error>();

/** A trusted bot's copy repeats the path to its home, so that it finds what is installed above. */
export function inCopy(root: string, path: string): string {
  return join(root, path.slice(parse(path).root.length));
}

function makeFolders(folder: string): void {
  if (existsSync(folder)) return;
  makeFolders(dirname(folder));
  mkdirSync(folder);
  chmodSync(folder, 0o755);
}

/** Writes a new file that all can read, whatever the umask: root's sandboxes run as another user. */
export function writeShared(file: string, data: string | Uint8Array, mode: number = 0o644): void {
  makeFolders(dirname(file));
  writeFileSync(file, data, { flag: 'wx' });
  chmodSync(file, mode);
}

/** A trusted bot uses what was not copied where it is: the rest of its folder, and its packages. */
function linkTheRest(root: string, own: string): void {
  const targets = (attempt(() => readdirSync(own)) ?? []).map((name) => join(own, name));
  for (let folder = own; folder !== dirname(folder); folder = dirname(folder))
    targets.push(join(folder, 'node_modules'), join(folder, 'package.json'));
  makeFolders(inCopy(root, own));
  for (const target of targets.filter(existsSync))
    if (!existsSync(inCopy(root, target)))
      attempt(() => symlinkSync(target, inCopy(root, target), 'junction'));
}

export function takeCopy({ bundle, home }: BundledBot, scratch: string): Copy {
  const root = join(scratch, randomUUID());
  const folder = inCopy(root, home ?? '');
  for (const { path, isExecutable, data } of bundle.files) {
    const file = join(folder, path);
    // A bundle may come from a queue.
    if (!isWithin(folder, file)) throw new Error(`${path} is outside its bundle`);
    writeShared(file, Buffer.from(data, 'base64'), isExecutable ? 0o755 : 0o644);
  }
  if (home !== undefined) linkTheRest(root, dirname(join(home, bundle.main)));
  return { root, folder, main: join(folder, bundle.main) };
}

/** Compiles the module of a copy, and gives the new file's path, or why that cannot be done. */
export async function compileCopy(bot: BundledBot, { root, main }: Copy): Promise<string | Error> {
  const key = JSON.stringify([dirname(root), bot.fingerprint, bot.home]);
  function check(path: string): void {
    if (!isWithin(root, path)) throw new Error("it is not one of this bot's own files");
  }
  const code = compiled.get(key) ?? (await compile(main, bot.home ? undefined : check)).code;
  compiled.set(key, code);
  if (code instanceof Error) return code;
  const file = join(dirname(main), COMPILED);
  rmSync(file, { force: true });
  writeShared(file, code);
  return file;
}
