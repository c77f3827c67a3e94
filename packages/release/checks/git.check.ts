import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, inject, test } from 'vitest';
import { NPM, run } from '../src/run.ts';
import { ROOT, readManifest } from '../src/workspace.ts';
import { checkCommands } from './commands.ts';
import { checkLibraries } from './libraries.ts';
import { lintTarball } from './lint-tarball.ts';
import { copyRepository, install, type Project, USER_ENV } from './project.ts';

/** The npm that comes with Node 20 and 22. */
const OLD_NPM = 'npm@10.9.11';

const scratch = inject('scratch');
const rootName = readManifest(ROOT).name;
let url: string;

beforeAll(() => {
  url = `git+${pathToFileURL(copyRepository(scratch))}`;
  // The first install builds from nothing, and the second need not build again.
  USER_ENV.TURBO_CACHE_DIR ??= join(scratch, 'turbo');
});

describe.each([
  { name: 'this npm', npm: () => NPM },
  {
    name: 'npm 10',
    npm: () => [
      process.execPath,
      join(install(scratch, [OLD_NPM]), 'node_modules/npm/bin/npm-cli.js'),
    ],
  },
])('an install from git by $name', ({ npm }) => {
  let project: Project;
  beforeAll(() => {
    project = { folder: install(scratch, [url], npm()), rootName };
  });
  checkLibraries(() => project);
  checkCommands(() => project);

  test('passes publint and are-the-types-wrong', () => {
    const tarball = join(project.folder, 'installed.tgz');
    const flags = [`--transform=s/^${rootName}/package/`, '--directory=node_modules'];
    run(['tar', '-czf', tarball, ...flags, rootName], project.folder);
    lintTarball(tarball);
  });
});
