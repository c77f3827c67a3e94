import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, inject, test } from 'vitest';
import { NPM, run } from '../src/run.ts';
import { PACKAGES, ROOT, readManifest } from '../src/workspace.ts';
import { asUser, copyRepository, USER_ENV } from './project.ts';

let copy: string;

beforeAll(() => {
  copy = copyRepository(inject('scratch'));
  asUser([...NPM, 'ci', '--prefer-offline', '--no-audit'], copy);
});

test('`npm ci` in a checkout builds nothing', () => {
  expect(['dist', 'packages/rng/dist'].filter((path) => existsSync(join(copy, path)))).toEqual([]);
});

test('packing builds afresh, with types, or fails', () => {
  const folder = join(copy, 'packages/rng');
  const pack = (): string[] =>
    JSON.parse(
      run([...NPM, 'pack', '--dry-run', '--json'], folder, { ...USER_ENV, SKIP_TYPES: '1' }),
    )[0].files.map(({ path }: { path: string }) => path);
  mkdirSync(join(folder, 'dist'));
  writeFileSync(join(folder, 'dist/stale.js'), '');
  const files = pack();
  expect(files).toEqual(expect.arrayContaining(['dist/index.js', 'dist/index.d.ts']));
  expect(files).not.toContain('dist/stale.js');

  appendFileSync(join(folder, 'src/index.ts'), 'export {');
  expect(pack).toThrow('index.ts');
  asUser(['git', 'checkout', 'src'], folder);
});

test('versioning moves every package, and leaves the lock file and the format right', () => {
  // Just after a release there is no changeset to apply.
  const bumps = PACKAGES.map(({ manifest }) => `'${manifest.name}': patch\n`).join('');
  writeFileSync(join(copy, '.changeset/check.md'), `---\n${bumps}---\n\nA rehearsal.\n`);
  asUser([...NPM, 'run', 'release:version'], copy);

  const read = (path: string): string => readFileSync(join(copy, path), 'utf8');
  const locked = JSON.parse(read('package-lock.json')).packages;
  for (const { folder, manifest } of PACKAGES) {
    const { version, dependencies } = readManifest(join(copy, 'packages', folder));
    expect(version).not.toBe(manifest.version);
    expect(locked[`packages/${folder}`].version).toBe(version);
    expect(locked[`packages/${folder}`].dependencies).toEqual(dependencies);
    expect(read(`packages/${folder}/CHANGELOG.md`)).toContain(`## ${version}\n`);
  }
  expect(locked[''].version).toBe(locked['packages/cli'].version);
  expect(readdirSync(join(copy, '.changeset'))).toEqual(['config.json']);
  asUser([...NPM, 'ci', '--dry-run', '--offline'], copy);
  asUser([...NPM, 'run', 'lint'], copy);
});

test('a dry run publishes each public package, and no other', () => {
  // The packages are built, and building again would rewrite files that other checks are reading.
  const command = [...NPM, 'run', '--ignore-scripts', 'release:dry-run'];
  const published = asUser(command, ROOT).match(/^\+ .*/gm);
  expect(published?.sort()).toEqual(
    PACKAGES.map(({ manifest }) => `+ ${manifest.name}@${manifest.version}`).sort(),
  );
});
