// npm runs the root's `prepare` both when it packs the repository, as an install from git does, and
// after each install in a checkout, where there is nothing to prepare.
import { realpathSync } from 'node:fs';

const { npm_command: command, npm_config_local_prefix: project } = process.env;
const isOwnProject = project !== undefined && realpathSync(project) === realpathSync('.');

if (command === 'pack' || !isOwnProject) {
  const { tsImport } = await import('tsx/esm/api');
  await tsImport('./src/scripts/gather.ts', import.meta.url);
}
