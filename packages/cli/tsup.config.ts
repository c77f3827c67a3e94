import { rmSync } from 'node:fs';
import type { Options } from 'tsup';
import { commands } from '../../tsup.base.ts';
import { STANDALONE } from '../../tsup.bundled.ts';
import { bindAsConstants, keepConstants } from '../../tsup.constants.ts';

/** Leaves these dynamic imports to be done when the command runs. */
function importLater(filter: RegExp, builtPath?: string): Options['esbuildPlugins'] {
  return [
    {
      name: 'import-later',
      setup: (build) =>
        build.onResolve({ filter }, ({ kind, path }) =>
          kind === 'dynamic-import' ? { path: builtPath ?? path, external: true } : undefined,
        ),
    },
  ];
}

const shared: Options = { ...commands([]), clean: false };

const programs: Options = {
  ...shared,
  entry: ['src/bw.ts', 'src/asmr42.ts'],
  esbuildPlugins: importLater(/\/commands\/play\.ts$/, './play.js'),
};

// Finding and loading the packages' fifty files takes longer than a short match. So `bw play` has its
// own copy of what every match needs, and imports from the packages only what few do.
const play: Options = {
  ...shared,
  entry: ['src/commands/play.ts'],
  noExternal: [/^@(bw|retro)\//],
  esbuildPlugins: importLater(/^@(bw|retro)\//),
  plugins: [keepConstants, bindAsConstants, ...STANDALONE.plugins],
};

/** That copy looks for it beside itself. */
const botRunner: Options = {
  ...shared,
  ...STANDALONE,
  entry: ['../tournament/src/bot-runner.ts'],
  outDir: 'dist/standalone',
};

const watchPage: Options = {
  ...shared,
  ...STANDALONE,
  entry: ['src/watch/page/page.ts'],
  outDir: 'dist/watch',
  platform: 'browser',
};

// The builds run at once, so none of them may clean up after the others.
rmSync('dist', { recursive: true, force: true });

export default [programs, play, botRunner, watchPage];
