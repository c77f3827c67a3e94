import { repositoryPath, scratchFolder } from '@private/testing';
import { type Chromium, serveFolder } from '@private/testing/browser';
import { build } from 'vite';
import { onTestFinished } from 'vitest';

/** Bundles an example that is a page, and opens it. */
export async function openPage(chromium: Chromium, name: string) {
  const outDir = scratchFolder();
  const root = repositoryPath(`packages/examples/src/${name}`);
  await build({ root, base: './', configFile: false, logLevel: 'error', build: { outDir } });
  const server = await serveFolder(outDir);
  onTestFinished(() => server.close());
  return chromium.open(server.url);
}
