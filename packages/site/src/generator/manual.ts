import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { type Rendered, renderMarkdown } from './markdown.ts';
import { inRepository, rootFrom } from './paths.ts';

export interface ManualPage extends Rendered {
  readonly address: string;
}

export interface Manual {
  /** By their path in the repository. */
  readonly pages: Map<string, ManualPage>;
  /** Pictures and other files that are served as they are, by address. */
  readonly files: Map<string, Uint8Array>;
}

const ELSEWHERE = /^(?:[a-z][a-z+.-]*:|\/\/|#)/i;
const MADE_BY_TOOLS = /^(?:\.|dist$|node_modules$)/;
const FENCE = '`'.repeat(8);
const LANGUAGES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(['c', 'css', 'html', 'js', 'json', 'py', 'ts'].map((each) => [each, each])),
  s: 'asm',
  i: 'asm',
  h: 'c',
  pas: 'pascal',
  inc: 'pascal',
  mjs: 'js',
};

export const isFolder = (path: string): boolean => statSync(inRepository(path)).isDirectory();

export function addressOf(path: string): string {
  if (path === 'README.md') return 'docs/overview/';
  if (path.endsWith('.md')) return path.replace(/(?:\/README)?\.md$/, '/');
  // Static hosts hide names that start with a dot, and take one with an extension for a file.
  return `source/${path.replaceAll('.', '_')}/`;
}

/** Source files and folders become pages too, since the site cannot count on a repository host. */
export function asMarkdown(path: string): string {
  const title = `# \`${path}\`\n\n`;
  if (isFolder(path)) {
    const names = readdirSync(inRepository(path)).filter((name) => !MADE_BY_TOOLS.test(name));
    return title + names.map((name) => `- [\`${name}\`](<${name}>)\n`).join('');
  }
  const text = readFileSync(inRepository(path), 'utf8');
  if (path.endsWith('.md')) return text;
  const language = LANGUAGES[posix.extname(path).slice(1)] ?? 'text';
  return `${title}${FENCE}${language}\n${text.trimEnd()}\n${FENCE}`;
}

/** Renders these Markdown files, and everything in the repository that they lead to. */
export function readManual(paths: readonly string[]): Manual {
  const manual: Manual = { pages: new Map(), files: new Map() };
  const wanted = new Set(paths);

  function follow(path: string): string | undefined {
    if (path === 'docs') return 'docs/';
    if (/^docs\/api(?:\/|$)/.test(path)) return `api/${path.slice('docs/api/'.length)}`;
    if (path.startsWith('..') || !existsSync(inRepository(path))) return undefined;
    const readme = posix.join(path, 'README.md');
    if (isFolder(path) && existsSync(inRepository(readme))) return follow(readme);
    const bytes = isFolder(path) ? undefined : readFileSync(inRepository(path));
    if (bytes && (bytes.includes(0) || path.endsWith('.svg'))) {
      manual.files.set(path, bytes);
      return path;
    }
    wanted.add(path);
    return addressOf(path);
  }

  for (const path of wanted) {
    const address = addressOf(path);
    const folder = isFolder(path) ? path : posix.dirname(path);
    const rendered = renderMarkdown(asMarkdown(path), (link) => {
      if (ELSEWHERE.test(link)) return link;
      const [target, hash = ''] = link.split(/(?=#)/);
      const found = follow(posix.join(folder, decodeURI(target)).replace(/\/$/, ''));
      return found === undefined ? link : rootFrom(address) + encodeURI(found) + hash;
    });
    manual.pages.set(path, { ...rendered, title: rendered.title || path, address });
  }
  return manual;
}
