import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  Application,
  Comment,
  CommentTag,
  Converter,
  type DeclarationReflection,
  JSX,
  MinimalSourceFile,
  normalizePath,
  type ProjectReflection,
  ReflectionKind,
  type TypeDocOptions,
} from 'typedoc';
import { type Entry, PUBLIC_ENTRIES, sourceOf } from '../../../release/src/workspace.ts';
import { inSite } from '../generator/paths.ts';
import { drawPictures } from './pictures.ts';

const FAMILIES: Readonly<Record<string, string>> = {
  '@retro': 'Mazes, Kafka and Le Boa',
  '@bw': 'Bubble World',
};

/** Its links are relative to `path`. The title is left out, since a page has one already. */
export function parseMarkdown(
  { converter }: Application,
  { files }: ProjectReflection,
  text: string,
  path: string,
): Comment['summary'] {
  const source = new MinimalSourceFile(text.replace(/^# .*\n/, ''), normalizePath(path));
  return converter.parseRawComment(source, files).content;
}

function showPictures({ renderer }: Application): void {
  const pictures = drawPictures();
  renderer.hooks.on('comment.beforeTags', ({ page }, _, owner) => {
    const { model } = page;
    const isMain = owner === model || (owner.isSignature() && owner.parent === model);
    if (!isMain || !Object.hasOwn(pictures, model.name))
      return JSX.createElement(JSX.Fragment, null);
    const alt = `A result of ${model.name}`;
    return JSX.createElement('img', {
      src: pictures[model.name],
      alt,
      height: 240,
      class: 'result',
    });
  });
}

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

  function describe(module: DeclarationReflection, entry: Entry): void {
    module.name = entry.specifier;
    const family = FAMILIES[entry.specifier.split('/')[0]];
    module.comment?.blockTags.push(new CommentTag('@group', [{ kind: 'text', text: family }]));
    const link = `The [README of ${entry.owner.manifest.name}](README.md) has a first program.`;
    const path = join(entry.owner.path, 'README.md');
    if (entry.file === 'index')
      module.comment?.summary.push(
        { kind: 'text', text: '\n\n' },
        ...parseMarkdown(app, module.project, link, path),
      );
  }

  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    // TypeDoc then lists the fields on the page of each function that takes them.
    if (reflection.name.endsWith('Options')) reflection.comment?.modifierTags.add('@expand');
    if (!reflection.kindOf(ReflectionKind.Module)) return;
    const file = context.getSymbolFromReflection(reflection)?.valueDeclaration?.getSourceFile();
    const entry = entries.find((each) => sourceOf(each) === join(file?.fileName ?? ''));
    if (entry) describe(reflection, entry);
  });
  app.converter.on(Converter.EVENT_RESOLVE, (_, reflection) => {
    // With no comment of its own, such a parameter would show the summary of its type twice.
    if (reflection.isParameter() && reflection.type?.toString().endsWith('Options'))
      reflection.comment ??= new Comment([{ kind: 'text', text: ' ' }]);
  });
  app.converter.on(Converter.EVENT_CREATE_PROJECT, (_, project) => {
    const path = inSite('src/reference/front.md');
    project.comment = new Comment(parseMarkdown(app, project, readFileSync(path, 'utf8'), path));
  });
  showPictures(app);
  return app;
}
