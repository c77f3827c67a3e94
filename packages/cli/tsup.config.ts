import { readFileSync } from 'node:fs';
import type { Options } from 'tsup';
import { commands } from '../../tsup.base.ts';

const fflateLicence = readFileSync('../../node_modules/fflate/LICENSE', 'utf8');

/** The page of `--watch`, whole in one script, since it may ask nothing of any other host. */
const watchPage: Options = {
  entry: ['src/watch/page/page.ts'],
  outDir: 'dist/watch',
  platform: 'browser',
  target: 'es2022',
  format: 'esm',
  noExternal: [/./],
  minify: true,
  banner: { js: `/*! Includes fflate.\n\n${fflateLicence} */` },
};

export default [{ ...commands(['bw', 'asmr42']), clean: ['!watch/**'] }, watchPage];
