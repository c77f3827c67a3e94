import { relative } from 'node:path';
import type { CommentDisplayPart, ProjectReflection } from 'typedoc';
import { inRepository } from '../generator/paths.ts';

/**
 * Sends the links of Markdown to the addresses that `locate` gives for paths in the repository,
 * from the reference's front page. Where it gives none, TypeDoc links to its own page or copy.
 */
export function relink(
  project: ProjectReflection,
  locate: (path: string) => string | undefined,
): void {
  function change(part: CommentDisplayPart, way: string): CommentDisplayPart {
    if (part.kind !== 'relative-link' || part.target === undefined) return part;
    const file = project.files.resolvePath(part.target) ?? '';
    const address = locate(relative(inRepository(), file).replaceAll('\\', '/'));
    if (address === undefined) return part;
    return {
      kind: 'text',
      text: way + address + (part.targetAnchor ? `#${part.targetAnchor}` : ''),
    };
  }

  if (project.comment) project.comment.summary = project.comment.summary.map((p) => change(p, ''));
  for (const { comment } of project.children ?? [])
    if (comment) comment.summary = comment.summary.map((part) => change(part, '../'));
}
