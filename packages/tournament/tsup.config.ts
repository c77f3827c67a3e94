import { rmSync } from 'node:fs';
import type { Options } from 'tsup';
import { commands, library } from '../../tsup.base.ts';
import { STANDALONE } from '../../tsup.bundled.ts';

const standalone = (entry: Record<string, string>): Options => ({
  ...commands([]),
  ...STANDALONE,
  entry,
  outDir: 'dist/standalone',
  clean: false,
});

const shared: Options = { clean: false, shims: true, external: ['bullmq', 'ioredis'] };
const entries = library(['index', 'node']);
const internal = library(['internal']);

// The builds run at once, so none of them may clean up after the others.
rmSync('dist', { recursive: true, force: true });

export default [
  {
    ...{ ...entries, ...shared },
    // The thread shares the library's chunks, and has no types.
    entry: { ...entries.entry, 'match-worker': 'src/match-worker.ts' },
    dts: entries.dts && { entry: { ...entries.entry, ...internal.entry } },
  },
  // Apart, so that a single match starts from a few files and not from a dozen shared ones.
  { ...internal, ...shared, dts: false },
  standalone({ 'bot-runner': 'src/bot-runner.ts' }),
  {
    ...standalone({ viewer: 'src/page/browser/viewer.ts' }),
    platform: 'browser',
    // A page that is opened from the disk cannot load a module.
    format: 'iife',
    outExtension: () => ({ js: '.js' }),
  },
];
