import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  Application,
  Comment,
  CommentTag,
  Converter,
  type DeclarationReflection,
  MinimalSourceFile,
  normalizePath,
  type ProjectReflection,
  ReflectionKind,
  type TypeDocOptions,
} from 'typedoc';
import { type Entry, PUBLIC_ENTRIES, sourceOf } from '../../../release/src/workspace.ts';
import { inSite } from '../generator/paths.ts';

const FAMILIES: Readonly<Record<string, string>> = {
  '@retro': 'Mazes, Kafka and Le Boa',
  '@bw': 'Bubble World',
};

/** TypeDoc, set to read some public entry points as one program. */
export async function openReference(
  options: Partial<TypeDocOptions>,
  entries: readonly Entry[] = PUBLIC_ENTRIES,
): Promise<Application> {
  const app = await Application.bootstrap({
    options: inSite('src/reference/typedoc.json'),
    entryPoints: entries.map((entry) => normalizePath(sourceOf(entry))),
    ...options,
  });

  function readMarkdown(path: string, { files }: ProjectReflection): Comment['summary'] {
    // The page has a title already.
    const text = readFileSync(path, 'utf8').replace(/^# .*\n/, '');
    return app.converter.parseRawComment(new MinimalSourceFile(text, normalizePath(path)), files)
      .content;
  }

  function describe(module: DeclarationReflection, entry: Entry): void {
    module.name = entry.specifier;
    const family = FAMILIES[entry.specifier.split('/')[0]];
    module.comment?.blockTags.push(new CommentTag('@group', [{ kind: 'text', text: family }]));
    if (entry.file !== 'index') return;
    const readme = normalizePath(join(entry.owner.path, 'README.md'));
    module.readme = readMarkdown(readme, module.project);
    module.project.files.registerReflection(readme, module);
  }

  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    if (!reflection.kindOf(ReflectionKind.Module)) return;
    const file = context.getSymbolFromReflection(reflection)?.valueDeclaration?.getSourceFile();
    const entry = entries.find((each) => sourceOf(each) === join(file?.fileName ?? ''));
    if (entry) describe(reflection, entry);
  });
  app.converter.on(Converter.EVENT_CREATE_PROJECT, (_, project) => {
    project.comment = new Comment(readMarkdown(inSite('src/reference/front.md'), project));
  });
  return app;
}
