import { createHash } from 'node:crypto';
import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { readFileBounded } from '@private/shell';
import type { BotSpec } from '../bots/spec.ts';
import { MAX_FILE_BYTES } from '../files/kinds.ts';
import type { Entrant } from './format.ts';

/** A quoted relative path with an ending, such as `'./robot.s'`. */
const QUOTED_FILE = /(?<=["'`])[^"'`\n\0/][^"'`\n\0]{0,200}\.(?:[cm]?[jt]s|[sio]|wasm)(?=["'`])/g;
const MOST_FILES = 200;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The bot's file, and the code that it names in quotes, and so on: in practice, what it loads. */
function hashFiles(main: string): string {
  const hash = createHash('sha256');
  const files = new Set([realpathSync(main)]);
  for (const file of files) {
    const bytes = readFileBounded(file, MAX_FILE_BYTES);
    hash.update(`${bytes.length}:`).update(bytes);
    if (bytes.includes(0)) continue;
    for (const [name] of bytes.toString().matchAll(QUOTED_FILE)) {
      const path = resolve(dirname(file), name);
      if (files.size < MOST_FILES && isFile(path)) files.add(realpathSync(path));
    }
  }
  return hash.digest('hex');
}

/** Changes when the bot does. A built-in one has none. */
export function fingerprintOf(spec: BotSpec): string | undefined {
  if (spec.kind === 'built-in') return undefined;
  if (spec.kind !== 'program') return hashFiles(spec.path);
  return createHash('sha256').update(Buffer.from(spec.object, 'base64')).digest('hex');
}

/** Files with one name are told apart by their folder, and what is still alike by its place. */
function namesOf(specs: readonly BotSpec[]): string[] {
  const names = specs.map((spec) => {
    const hasNamesake = specs.some((other) => other !== spec && other.name === spec.name);
    return hasNamesake && 'path' in spec
      ? `${basename(dirname(spec.path))}/${spec.name}`
      : spec.name;
  });
  return names.map((name, place) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name}#${place + 1}`,
  );
}

export function entrantsOf(specs: readonly BotSpec[]): Entrant[] {
  return namesOf(specs).map((name, place) => {
    return { name, kind: specs[place].kind, fingerprint: fingerprintOf(specs[place]) };
  });
}
