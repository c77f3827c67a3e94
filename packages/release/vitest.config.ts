import { defineConfig } from 'vitest/config';
import tests from '../../vitest.config.ts';

// Only a guard against hangs: an install from git builds every package.
const PATIENCE_MS = 20 * 60_000;

export default defineConfig({
  root: import.meta.dirname,
  resolve: tests.resolve,
  test: {
    include: ['checks/*.check.ts'],
    globalSetup: ['checks/setup.ts'],
    maxWorkers: 2,
    reporters: ['verbose'],
    testTimeout: PATIENCE_MS,
    hookTimeout: PATIENCE_MS,
  },
});
