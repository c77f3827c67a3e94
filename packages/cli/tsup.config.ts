import { rmSync } from 'node:fs';
import { commands } from '../../tsup.base.ts';
import { STANDALONE } from '../../tsup.bundled.ts';

// The builds run at once, so neither may clean up after the other.
rmSync('dist', { recursive: true, force: true });

export default [
  { ...commands(['bw', 'asmr42']), clean: false },
  {
    ...commands([]),
    ...STANDALONE,
    entry: ['src/watch/page/page.ts'],
    outDir: 'dist/watch',
    platform: 'browser',
    clean: false,
  },
];
