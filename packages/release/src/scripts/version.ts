// `changeset version`, and what it leaves undone: the root's version, the lock file and the format.
import { join } from 'node:path';
import { NPM, run, tool } from '../run.ts';
import { ROOT, readManifest } from '../workspace.ts';

console.log(run([...tool('@changesets/cli/bin.js'), 'version']));
const { version } = readManifest(join(ROOT, 'packages/cli'));
run([...NPM, 'pkg', 'set', `version=${version}`]);
run([...NPM, 'install', '--package-lock-only', '--ignore-scripts']);
run([...tool('@biomejs/biome/bin/biome'), 'format', '--write', '.']);
