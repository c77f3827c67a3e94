import { rmSync } from 'node:fs';
import { commands, library } from '../../tsup.base.ts';
import { STANDALONE } from '../../tsup.bundled.ts';
import { LIBRARIES } from './src/libraries.ts';

// The builds run at once, so neither may clean up after the other.
rmSync('dist', { recursive: true, force: true });

export default [
  { ...library(['index', 'internal']), shims: true, clean: false },
  {
    ...commands([]),
    ...STANDALONE,
    entry: {
      'bot-runner': 'src/bot-runner.ts',
      ...Object.fromEntries(LIBRARIES.map((name) => [`${name}/index`, `../${name}/src/index.ts`])),
    },
    splitting: true,
    outDir: 'dist/standalone',
    clean: false,
  },
];
