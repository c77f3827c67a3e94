import { readFileSync } from 'node:fs';
import { PACKAGES } from '../../../release/src/workspace.ts';
import { inRepository } from './paths.ts';

export interface Chapter {
  readonly name: string;
  /** Each Markdown file, from the repository's root, with its short name if it has one. */
  readonly entries: readonly { readonly path: string; readonly label?: string }[];
}

/** The one list of the manual's pages is the table under "Manual" in the README. */
function manualChapters(): Chapter[] {
  const readme = readFileSync(inRepository('README.md'), 'utf8');
  const section = readme.split(/^## /m).find((each) => each.startsWith('Manual')) ?? '';
  return [...section.matchAll(/^\| *([^|]+?) *\| *(\[.*)/gm)].map(([, name, links]) => ({
    name,
    entries: [...links.matchAll(/\[(.+?)\]\((.+?)\)/g)].map(([, label, path]) => ({ path, label })),
  }));
}

export function tableOfContents(): Chapter[] {
  const [first, ...others] = manualChapters();
  const readmes = PACKAGES.map(({ folder }) => ({ path: `packages/${folder}/README.md` }));
  return [
    { ...first, entries: [{ path: 'README.md', label: 'Overview' }, ...first.entries] },
    ...others,
    { name: 'Packages', entries: readmes },
  ];
}
