// Without the site round it, the reference holds the manual and the files that the manual links to.
import { posix } from 'node:path';
import {
  type Application,
  DocumentReflection,
  normalizePath,
  type ProjectReflection,
} from 'typedoc';
import { tableOfContents } from '../generator/contents.ts';
import { asMarkdown, isFolder, readManual } from '../generator/manual.ts';
import { inRepository } from '../generator/paths.ts';
import { parseMarkdown } from './convert.ts';

const OTHER_FILES = 'Files that the manual shows';

export function addDocuments(app: Application, project: ProjectReflection): void {
  const chapters = tableOfContents();
  const groups = new Map(
    chapters.flatMap(({ name, entries }) => entries.map(({ path }) => [path, `Manual: ${name}`])),
  );
  const order = app.options.getValue('groupOrder');
  app.options.setValue('groupOrder', [...order, ...new Set(groups.values()), OTHER_FILES]);
  for (const [path, { title }] of readManual([...groups.keys()]).pages) {
    const file = normalizePath(inRepository(path));
    const base = isFolder(path) ? `${file}/index` : file;
    const content = parseMarkdown(app, project, asMarkdown(path), base);
    const group = groups.get(path) ?? OTHER_FILES;
    const document = new DocumentReflection(title, project, content, { group });
    project.addChild(document);
    project.registerReflection(document, undefined, file);
    if (file.endsWith('/README.md'))
      project.files.registerReflectionPath(normalizePath(posix.dirname(file)), document);
  }
}
