import { execFileSync, execSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** What the promises are held against, and later speeds measured against. */
export const FIRST_RELEASE = 'ae676ad';

function git(...args: string[]): string {
  return execFileSync('git', args, { encoding: 'utf8' }).trim();
}

/** The path of a built checkout of the first release. The first call makes it, in `.scratch/`. */
export function releaseBuild(): string {
  const root = git('rev-parse', '--show-toplevel');
  const folder = join(root, '.scratch', FIRST_RELEASE);
  const done = join(folder, '.built');
  if (existsSync(done)) return folder;
  rmSync(folder, { recursive: true, force: true });
  git('clone', '--quiet', '--no-checkout', root, folder);
  git('-C', folder, 'checkout', '--quiet', FIRST_RELEASE);
  execSync(
    'npm ci --prefer-offline && npx turbo run build --filter=@bw/cli --filter=@retro/arcade',
    {
      cwd: folder,
      env: { ...process.env, SKIP_TYPES: '1' },
      stdio: 'pipe',
    },
  );
  writeFileSync(done, '');
  return folder;
}
