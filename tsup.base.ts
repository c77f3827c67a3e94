import type { Options } from 'tsup';

function common(entries: readonly string[]): Options {
  return {
    entry: Object.fromEntries(entries.map((name) => [name, `src/${name}.ts`])),
    target: 'es2022',
    clean: true,
    loader: { '.s': 'text', '.i': 'text' },
  };
}

/** ESM, CJS and types for each named file of `src/`. `SKIP_TYPES=1` leaves out the slow part. */
export function library(entries: readonly string[]): Options {
  return { ...common(entries), format: ['esm', 'cjs'], dts: !process.env.SKIP_TYPES };
}

/** Programs that are run and never imported. */
export function commands(entries: readonly string[]): Options {
  return { ...common(entries), format: ['esm'] };
}
