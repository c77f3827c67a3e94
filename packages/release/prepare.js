// npm runs the root's `prepare` both when it packs the repository, as an install from git does, and
// after each install in a checkout, where there is nothing to prepare.
import { existsSync, realpathSync } from 'node:fs';

const { npm_command: command, npm_config_local_prefix: project } = process.env;
const isOwnProject = project !== undefined && realpathSync(project) === realpathSync('.');

if (process.env.npm_config_global === 'true' && !existsSync('node_modules')) {
  console.error(
    'npm leaves out the build tools when it installs from git with --global.',
    'Install into a folder instead, or see "Packages under their own names" in docs/installing.md.',
  );
  process.exitCode = 1;
} else if (command === 'pack' || !isOwnProject) {
  const { tsImport } = await import('tsx/esm/api');
  await tsImport('./src/scripts/gather.ts', import.meta.url);
}
