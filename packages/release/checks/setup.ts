import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { packAll } from '../src/pack.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Outside the repository, so that nothing is found in its `node_modules`. */
    scratch: string;
    tarballs: Record<string, string>;
  }
}

export default function setup({ provide }: TestProject): () => Promise<void> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'bw-release-')));
  provide('scratch', scratch);
  provide('tarballs', packAll(join(scratch, 'tarballs')));
  // Deleting takes long, and vitest must be free meanwhile to hear its workers end.
  return () => rm(scratch, { recursive: true, force: true });
}
