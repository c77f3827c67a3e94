import type { Options } from 'tsup';
import { creditBundled } from './tsup.bundled.ts';
import { bindAsConstants, keepConstants } from './tsup.constants.ts';

/** Sources and templates that are imported as text. A Makefile has no extension. */
const TEXT_FILES = ['.s', '.i', '.c', '.h', '.pas', '.inc', '.py', ''];

function common(entries: readonly string[]): Options {
  return {
    entry: Object.fromEntries(entries.map((name) => [name, `src/${name}.ts`])),
    target: 'es2022',
    clean: true,
    loader: Object.fromEntries(TEXT_FILES.map((extension) => [extension, 'text'])),
  };
}

/**
 * ESM, CJS and types for each named file of `src/`. `SKIP_TYPES=1` leaves out the slow part, but
 * never from a package that is being packed.
 */
export function library(entries: readonly string[], more: Options['plugins'] = []): Options {
  const dts = !process.env.SKIP_TYPES || process.env.npm_lifecycle_event === 'prepack';
  const plugins = [keepConstants, ...more, creditBundled];
  return { ...common(entries), format: ['esm', 'cjs'], dts, plugins };
}

/** A library for any runtime. What it bundles may have a build for Node, which is not taken. */
export function core(entries: readonly string[], more: Options['plugins'] = []): Options {
  return { ...library(entries, more), platform: 'neutral' };
}

/** A core whose functions run on every cycle of a match. */
export function engine(entries: readonly string[]): Options {
  return core(entries, [bindAsConstants]);
}

/** Programs that are run and never imported. */
export function commands(entries: readonly string[]): Options {
  return { ...common(entries), format: ['esm'], plugins: [creditBundled] };
}
