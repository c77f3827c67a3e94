// The repository's `npm start`: builds bw and what it needs, in silence unless that fails, and runs it.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';

const turbo = createRequire(import.meta.url).resolve('turbo/bin/turbo');
// Types are most of a build's time and bw needs none, but a build without them would erase them.
const hasTypes = existsSync(new URL('../server-core/dist/index.d.ts', import.meta.url));
const env = hasTypes ? process.env : { ...process.env, SKIP_TYPES: '1' };

if (!existsSync(new URL('dist/bw.js', import.meta.url)))
  process.stderr.write('Building, the first time only…\n');
const build = spawnSync(
  process.execPath,
  [turbo, 'run', 'build', '--filter=@bw/cli', '--output-logs=errors-only'],
  { env, encoding: 'utf8' },
);
if (build.status === 0) {
  await import('./bin/bw.js');
} else {
  process.stderr.write(build.error ? `${build.error.message}\n` : build.stdout + build.stderr);
  process.exitCode = 1;
}
