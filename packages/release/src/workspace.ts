import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly files: readonly string[];
  readonly bin?: Readonly<Record<string, string>>;
  readonly exports: Readonly<Record<string, unknown>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
}

export interface Package {
  /** Its name under `packages/`, which is also its subpath in an install from git. */
  readonly folder: string;
  readonly path: string;
  readonly manifest: Manifest;
}

export interface Entry {
  readonly owner: Package;
  /** The name of its files in `dist/`, such as `index` or `game`. */
  readonly file: string;
  /** Such as `@retro/kafka-maze/game`. */
  readonly specifier: string;
  /** Such as `kafka-maze/game`. */
  readonly subpath: string;
}

export const ROOT: string = fileURLToPath(new URL('../../..', import.meta.url));

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

function entriesOf(owner: Package): Entry[] {
  return Object.entries(owner.manifest.exports)
    .filter(([, target]) => typeof target === 'object')
    .map(([key]) => ({
      owner,
      file: key.slice('./'.length) || 'index',
      specifier: owner.manifest.name + key.slice(1),
      subpath: owner.folder + key.slice(1),
    }));
}

/** The packages that are published. */
export const PACKAGES: readonly Package[] = readdirSync(join(ROOT, 'packages'))
  .map((folder) => ({ folder, path: join(ROOT, 'packages', folder) }))
  .filter(({ path }) => existsSync(join(path, 'package.json')))
  .map((place) => ({ ...place, manifest: readManifest(place.path) }))
  .filter(({ manifest }) => !manifest.private);

export const ENTRIES: readonly Entry[] = PACKAGES.flatMap(entriesOf);

export const PUBLIC_ENTRIES: readonly Entry[] = ENTRIES.filter(({ file }) => file !== 'internal');

export function sourceOf({ owner, file }: Entry): string {
  return join(owner.path, 'src', `${file}.ts`);
}
