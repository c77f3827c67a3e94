// `npm run docs`. Given parts of package names, it only checks those, which is quicker.
import { statSync } from 'node:fs';
import { normalizePath } from 'typedoc';
import { PUBLIC_ENTRIES } from '../../../release/src/workspace.ts';
import { inRepository } from '../generator/paths.ts';
import { openReference } from './convert.ts';
import { findGaps } from './gaps.ts';
import { relink } from './relink.ts';

const names = process.argv.slice(2);
const isWhole = names.length === 0;
const app = isWhole
  ? await openReference({ projectDocuments: [normalizePath(inRepository('docs/*.md'))] })
  : await openReference(
      {
        validation: {
          notDocumented: true,
          notExported: false,
          invalidLink: false,
          invalidPath: false,
        },
      },
      PUBLIC_ENTRIES.filter(({ specifier }) => names.some((name) => specifier.includes(name))),
    );

const project = await app.convert();
if (project) {
  // A folder cannot be copied as a file is, so its link leads into the clone.
  relink(project, (path) => {
    const found = statSync(inRepository(path), { throwIfNoEntry: false });
    return found?.isDirectory() ? `../../${path}` : undefined;
  });
  app.validate(project);
  for (const gap of findGaps(project)) app.logger.warn(gap);
  if (isWhole) await app.generateDocs(project, inRepository('docs/api'));
}
if (!project || app.logger.hasErrors() || app.logger.hasWarnings()) process.exitCode = 1;
