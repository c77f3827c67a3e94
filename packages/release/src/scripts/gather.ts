// An install from git gets the root package alone. This fills its dist/ with a copy of each built
// package, in which the imports of the others are relative.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { codeFiles, renameImports } from '../imports.ts';
import { buildPackages } from '../run.ts';
import { ENTRIES, PACKAGES, ROOT } from '../workspace.ts';

const DIST = join(ROOT, 'dist');

function relativeImport(importer: string, specifier: string): string {
  const entry = ENTRIES.find((candidate) => candidate.specifier === specifier);
  if (!entry) return specifier;
  const extension = /\.c[jt]s$/.test(importer) ? 'cjs' : 'js';
  const target = join(DIST, entry.owner.folder, `${entry.file}.${extension}`);
  return relative(dirname(importer), target).replaceAll('\\', '/');
}

buildPackages();
rmSync(DIST, { recursive: true, force: true });
for (const { folder, path, manifest } of PACKAGES) {
  for (const part of manifest.files.filter((name) => name !== 'bin'))
    cpSync(join(path, part), join(DIST, folder, part === 'dist' ? '' : part), { recursive: true });
}
for (const file of codeFiles(DIST)) {
  const code = readFileSync(file, 'utf8');
  writeFileSync(
    file,
    renameImports(code, (specifier) => relativeImport(file, specifier)),
  );
}
