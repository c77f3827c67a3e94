import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { build } from 'esbuild';
import { renameImports } from '../src/imports.ts';
import { NPM, run, tool } from '../src/run.ts';
import { PUBLIC_ENTRIES, ROOT } from '../src/workspace.ts';

/** A user's folder, with the packages installed. */
export interface Project {
  readonly folder: string;
  /** Set when they are all subpaths of one package. */
  readonly rootName?: string;
}

/** A user's shell has neither the variables of `npm run` nor the repository's commands. */
export const USER_ENV: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_)|npm_config_local_prefix$|INIT_CWD$|NODE_(ENV|PATH)$|VITEST)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.endsWith('.bin'))
    .join(delimiter),
};

export function asUser(command: readonly string[], folder: string): string {
  return run(command, folder, USER_ENV);
}

/** Installs into a new, empty folder under `scratch`. */
export function install(scratch: string, specs: readonly string[], npm = NPM): string {
  const folder = join(mkdtempSync(join(scratch, 'user-')), 'mon été');
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  asUser([...npm, 'install', '--prefer-offline', '--no-audit', ...specs], folder);
  return folder;
}

/** A new repository of one commit, with the files of this one as they are now. */
export function copyRepository(scratch: string): string {
  const folder = mkdtempSync(join(scratch, 'repository-'));
  const git = ['git', `--git-dir=${join(folder, '.git')}`];
  const author = ['-c', 'user.name=check', '-c', 'user.email=check@example.invalid'];
  run(['git', 'init', '--initial-branch=main'], folder);
  run([...git, `--work-tree=${ROOT}`, 'add', '--all']);
  run(['git', ...author, 'commit', '--no-gpg-sign', '--message=Copy'], folder);
  run(['git', 'reset', '--hard'], folder);
  return folder;
}

export function specifierIn({ rootName }: Project, specifier: string): string {
  const entry = PUBLIC_ENTRIES.find((candidate) => candidate.specifier === specifier);
  return rootName && entry ? `${rootName}/${entry.subpath}` : specifier;
}

/** Writes a file whose imports name the packages as the project has them. */
export function writeCode(project: Project, file: string, code: string): void {
  const renamed = renameImports(code, (specifier) => specifierIn(project, specifier));
  writeFileSync(join(project.folder, file), renamed);
}

export function compile({ folder }: Project, files: readonly string[], options: object): void {
  const strict = { strict: true, skipLibCheck: false, noEmit: true, target: 'es2022', types: [] };
  const config = { files, compilerOptions: { ...strict, ...options } };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  asUser(tool('typescript/bin/tsc'), folder);
}

export function readApp(file: string): string {
  return readFileSync(new URL(`apps/${file}`, import.meta.url), 'utf8');
}

/** Puts a file of `src/programs/` in a project, as `name.mjs` and as `name.cjs`. */
export async function addProgram(project: Project, name: string): Promise<void> {
  for (const [format, extension] of [
    ['esm', 'mjs'],
    ['cjs', 'cjs'],
  ] as const) {
    const { outputFiles } = await build({
      entryPoints: [join(ROOT, `packages/release/src/programs/${name}.ts`)],
      bundle: true,
      packages: 'external',
      tsconfigRaw: {},
      format,
      write: false,
    });
    writeCode(project, `${name}.${extension}`, outputFiles[0].text);
  }
}
