import { rmSync } from 'node:fs';
import { commands, library } from '../../tsup.base.ts';
import { STANDALONE } from '../../tsup.bundled.ts';

const entries = library(['index', 'node', 'internal']);

// The builds run at once, so neither may clean up after the other.
rmSync('dist', { recursive: true, force: true });

export default [
  {
    ...entries,
    // The thread shares the library's chunks, and has no types.
    entry: { ...entries.entry, 'match-worker': 'src/match-worker.ts' },
    dts: entries.dts && { entry: entries.entry },
    external: ['bullmq', 'ioredis'],
    shims: true,
    clean: false,
  },
  {
    ...commands([]),
    ...STANDALONE,
    entry: { viewer: 'src/page/browser/viewer.ts' },
    outDir: 'dist/standalone',
    platform: 'browser',
    // A page that is opened from the disk cannot load a module.
    format: 'iife',
    outExtension: () => ({ js: '.js' }),
    clean: false,
  },
];
