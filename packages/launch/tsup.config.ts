import { rmSync } from 'node:fs';
import { commands, library } from '../../tsup.base.ts';
import { STANDALONE } from '../../tsup.bundled.ts';

// The builds run at once, so neither may clean up after the other.
rmSync('dist', { recursive: true, force: true });

export default [
  { ...library(['index', 'internal']), shims: true, clean: false },
  { ...commands(['bot-runner']), ...STANDALONE, outDir: 'dist/standalone', clean: false },
];
