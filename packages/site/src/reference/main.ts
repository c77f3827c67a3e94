// `npm run docs`. Given parts of package names, it only checks those, which is quicker.
import { Converter } from 'typedoc';
import { PUBLIC_ENTRIES } from '../../../release/src/workspace.ts';
import { inRepository } from '../generator/paths.ts';
import { openReference } from './convert.ts';
import { addDocuments } from './documents.ts';
import { findGaps } from './gaps.ts';

const names = process.argv.slice(2);
const isWhole = names.length === 0;
const app = isWhole
  ? await openReference({ searchInComments: true, searchInDocuments: true })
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

if (isWhole)
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => addDocuments(app, project));
const project = await app.convert();
if (project) {
  app.validate(project);
  for (const gap of findGaps(project)) app.logger.warn(gap);
  if (isWhole) await app.generateDocs(project, inRepository('docs/api'));
}
if (!project || app.logger.hasErrors() || app.logger.hasWarnings()) process.exitCode = 1;
