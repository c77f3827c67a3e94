import { defineConfig } from 'vitest/config';

// Only a guard against hangs: an install from git builds every package.
const PATIENCE_MS = 20 * 60_000;

// There are no aliases here, since what is checked is what users install.
export default defineConfig({
  root: import.meta.dirname,
  test: {
    include: ['checks/*.check.ts'],
    globalSetup: ['checks/setup.ts'],
    reporters: ['verbose'],
    testTimeout: PATIENCE_MS,
    hookTimeout: PATIENCE_MS,
  },
});
