import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { codeFiles, findImports } from '../src/imports.ts';
import { run } from '../src/run.ts';
import { PACKAGES, PUBLIC_ENTRIES, ROOT, readManifest } from '../src/workspace.ts';
import { lintTarball } from './lint-tarball.ts';

const root = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
/** The private packages, the libraries that come only as ES modules, and tsup's `import.meta`. */
const MEANT_COPY =
  /^\.\.\/(checks|bytes|shell|\.\.\/node_modules\/(@exodus\/bytes|fast-png|iobuffer|tsup\/assets))\//;
/** What runs in a page or a sandbox, and so can import nothing. */
const STANDALONE =
  /(launch.dist.standalone.|tournament.dist.standalone.viewer\.js|cli.dist.watch.page\.js)/;

describe.each(PACKAGES)('$manifest.name', ({ path, manifest }) => {
  const tarball = inject('tarballs')[manifest.name];
  const builtCode = (): string[] =>
    codeFiles(join(path, 'dist')).map((file) => readFileSync(file, 'utf8'));

  test('has its papers', () => {
    expect(manifest).toMatchObject({
      license: root.license,
      engines: root.engines,
      description: expect.any(String),
      sideEffects: manifest.bin !== undefined,
      files: expect.arrayContaining(['dist']),
      scripts: { prepack: 'tsup --silent' },
    });
    const read = (file: string): string => run(['tar', '-xOf', tarball, `package/${file}`]);
    expect(read('LICENSE')).toBe(readFileSync(join(ROOT, 'LICENSE'), 'utf8'));
    expect(read('README.md')).toContain(`# ${manifest.name}\n`);
    expect(read('CHANGELOG.md')).toContain(`## ${manifest.version}\n`);
    expect(manifest.files.filter((part) => !existsSync(join(path, part)))).toEqual([]);
  });

  test('depends on exactly what its code and types import', () => {
    const imported = builtCode()
      .flatMap(findImports)
      .filter(({ specifier }) => !specifier.startsWith('.') && !isBuiltin(specifier))
      .map(({ specifier }) => specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/'));
    expect(new Set(imported)).toEqual(
      new Set(Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })),
    );
  });

  // tsup silently bundles what is not declared, and esbuild names each source in a comment.
  test('holds no copy of another package', () => {
    const sources = builtCode().flatMap(
      (code) => code.match(/(?<=^\/\/ )\.\.\/\S+\.[cm]?[jt]s$/gm) ?? [],
    );
    expect(sources.filter((source) => !MEANT_COPY.test(source))).toEqual([]);
    // Minifying drops those comments, and would hide a copy.
    const isMinified = (code: string): boolean =>
      /^.{1000}/m.test(code) && !/^\/\/ \S+\.\w+$/m.test(code);
    const minified = codeFiles(join(path, 'dist')).filter(
      (file) => file.endsWith('js') && isMinified(readFileSync(file, 'utf8')),
    );
    expect(minified.filter((file) => !STANDALONE.test(file))).toEqual([]);
  });

  test('passes publint and are-the-types-wrong', () => lintTarball(tarball));
});

describe('the root', () => {
  test.each(['dependencies', 'peerDependencies'] as const)(
    'has the %s that the packages take from outside',
    (kind) => {
      const names = PACKAGES.map(({ manifest }) => manifest.name);
      const outside = PACKAGES.flatMap(({ manifest }) => Object.entries(manifest[kind] ?? {}))
        .filter(([name]) => !names.includes(name))
        .map(String);
      expect(new Set(Object.entries(root[kind]).map(String))).toEqual(new Set(outside));
    },
  );

  test('has every entry point and every command', () => {
    const { exports, bin = {} } = readManifest(ROOT);
    expect(
      Object.keys(exports)
        .filter((key) => typeof exports[key] === 'object')
        .sort(),
    ).toEqual(PUBLIC_ENTRIES.map(({ subpath }) => `./${subpath}`).sort());
    expect(Object.keys(bin).sort()).toEqual(
      PACKAGES.flatMap(({ manifest }) => Object.keys(manifest.bin ?? {})).sort(),
    );
  });

  test.each(['.', 'packages/release/engines'])('names no registry in the lock of %s', (folder) => {
    expect(readFileSync(join(ROOT, folder, 'package-lock.json'), 'utf8')).not.toMatch(
      /"resolved": "https?:/,
    );
  });
});
