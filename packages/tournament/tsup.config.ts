import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { commands, library } from '../../tsup.base.ts';

const credit = (name: string): string =>
  `/*! Includes ${name}.\n\n${readFileSync(`../../node_modules/${name}/LICENSE`, 'utf8')} */`;

/** Whole in one file each: a sandbox and a published page can import nothing of ours. */
const standalone = (entry: Record<string, string>): Options => ({
  ...commands([]),
  entry,
  outDir: 'dist/standalone',
  clean: false,
  noExternal: [/./],
  splitting: false,
  minify: true,
  banner: { js: ['fflate', 'pure-rand'].map(credit).join('\n') },
});

const entries = library(['index', 'node', 'internal']);

export default [
  {
    ...entries,
    // The thread shares the library's chunks, and has no types.
    entry: { ...entries.entry, 'match-worker': 'src/match-worker.ts' },
    dts: entries.dts && { entry: entries.entry },
    clean: ['!standalone/**'],
    shims: true,
    external: ['bullmq', 'ioredis'],
  },
  standalone({ 'bot-runner': 'src/bot-runner.ts' }),
  {
    ...standalone({ viewer: 'src/page/browser/viewer.ts' }),
    platform: 'browser',
    // A page that is opened from the disk cannot load a module.
    format: 'iife',
    outExtension: () => ({ js: '.js' }),
  },
];
