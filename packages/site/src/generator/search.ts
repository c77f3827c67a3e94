import { close, createIndex } from 'pagefind';
import { inOutput, writeOutput } from './paths.ts';

/** The search page has a form of its own, and needs none of Pagefind's. */
const UNUSED = /^pagefind-(?:highlight|.*ui)\./;

/** Indexes what the built pages mark with `data-pagefind-body`: the manual and the API reference. */
export async function buildSearchIndex(): Promise<void> {
  const { index, errors } = await createIndex({ forceLanguage: 'en' });
  const added = await index?.addDirectory({ path: inOutput() });
  const made = await index?.getFiles();
  await close();
  const problems = [...errors, ...(added?.errors ?? []), ...(made?.errors ?? [])];
  if (!made || problems.length > 0) throw new Error(`Pagefind failed: ${problems.join('; ')}`);
  for (const { path, content } of made.files) {
    if (!UNUSED.test(path)) writeOutput(`pagefind/${path}`, content);
  }
}
