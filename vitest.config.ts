import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import tsconfig from './tsconfig.base.json' with { type: 'json' };

// Tests import packages by name and get their sources, so that a core's tests need no build.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [source]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(source, import.meta.url)),
}));

const TESTS = 'packages/*/test/**/*.test.ts';
/** Those that need a build, a browser, a compiler or other processes. */
const SLOW_TESTS = 'packages/*/test/**/*.slow.test.ts';

export default defineConfig({
  resolve: { alias },
  test: {
    projects: [
      { extends: true, test: { name: 'quick', include: [TESTS], exclude: [SLOW_TESTS] } },
      { extends: true, test: { name: 'slow', include: [SLOW_TESTS] } },
    ],
    setupFiles: ['packages/testing/src/seed-properties.ts'],
    // The default leaves a core idle, which on a machine with two is half of it.
    maxWorkers: '100%',
    // Only a guard against hangs: no test asserts a duration.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
