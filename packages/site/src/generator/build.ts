import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { buildAssets } from './assets.ts';
import { buildPages } from './pages.ts';
import { inOutput } from './paths.ts';
import { buildSearchIndex } from './search.ts';

mkdirSync(inOutput(), { recursive: true });
// The API reference is slow to make, so it is a task of its own, cached apart.
for (const name of readdirSync(inOutput())) {
  if (name !== 'api') rmSync(inOutput(name), { recursive: true });
}
await buildPages(await buildAssets());
await buildSearchIndex();
