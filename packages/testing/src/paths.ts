import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export function repositoryPath(...parts: string[]): string {
  return join(ROOT, ...parts);
}

/** An empty folder that is removed when the present test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'bw-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
