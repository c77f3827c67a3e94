import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildPackages, NPM, run } from './run.ts';
import { PACKAGES } from './workspace.ts';

/** Builds and packs each published package. Gives the paths of the tarballs, by package name. */
export function packAll(folder: string): Record<string, string> {
  buildPackages();
  mkdirSync(folder, { recursive: true });
  const workspaces = PACKAGES.map(({ manifest }) => `--workspace=${manifest.name}`);
  // Each `prepack` would build its package a second time.
  const packed: { name: string; filename: string }[] = JSON.parse(
    run([
      ...NPM,
      'pack',
      '--json',
      '--ignore-scripts',
      `--pack-destination=${folder}`,
      ...workspaces,
    ]),
  );
  return Object.fromEntries(packed.map(({ name, filename }) => [name, join(folder, filename)]));
}
