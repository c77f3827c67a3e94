import { readdirSync, readFileSync } from 'node:fs';
import { repositoryPath } from './paths.ts';

export interface CommentExample {
  /** Such as `rng/src/draws.ts:10`. */
  readonly place: string;
  readonly code: string;
  readonly needsPage: boolean;
  /** It starts threads, which cannot load the sources. */
  readonly needsBuild: boolean;
}

/** The code of every `@example` in the packages' sources. One with no `ts` fence has none. */
export function commentExamples(): CommentExample[] {
  const files = readdirSync(repositoryPath('packages')).flatMap((folder) =>
    readdirSync(repositoryPath('packages', folder, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .map((file) => `${folder}/src/${file}`),
  );
  return files.flatMap((file) => {
    const text = readFileSync(repositoryPath('packages', file), 'utf8');
    return [...text.matchAll(/^ +\* @example\b([\s\S]*?)(?=^ +\*(?: @|\/))/gm)].map((tag) => {
      const code = /^```ts\n([\s\S]*?)^```$/m.exec(tag[1].replace(/^ +\* ?/gm, ''))?.[1] ?? '';
      const place = `${file}:${text.slice(0, tag.index).split('\n').length}`;
      return {
        place,
        code,
        needsPage: /\bdocument\./.test(code),
        needsBuild: /@bw\/(launch|tournament\/node)/.test(code),
      };
    });
  });
}
