import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { packAll } from '../pack.ts';
import { ROOT } from '../workspace.ts';

const folder = join(ROOT, 'tarballs');
// Those of an earlier version would be caught by `tarballs/*.tgz`.
rmSync(folder, { recursive: true, force: true });
console.log(Object.values(packAll(folder)).join('\n'));
