import { slug } from 'github-slugger';
import MarkdownIt, { type StateCore } from 'markdown-it';
import anchor from 'markdown-it-anchor';
import { codeBlock } from './highlight.ts';

export interface Rendered {
  readonly title: string;
  /** The first sentence, as plain text. */
  readonly summary: string;
  readonly headings: readonly { readonly id: string; readonly text: string }[];
  readonly html: string;
}

type Token = StateCore['tokens'][number];

const markdown = new MarkdownIt({ html: true, highlight: codeBlock });
// Anchors are spelt as on GitHub, so that one link works in both places.
markdown.use(anchor, { slugify: slug, tabIndex: false });
markdown.renderer.rules.table_open = (): string => '<div class="table" tabindex="0"><table>';
markdown.renderer.rules.table_close = (): string => '</table></div>';

function plainText({ children }: Token): string {
  const texts = (children ?? []).filter(({ type }) => type !== 'image' && type !== 'html_inline');
  return texts.map(({ type, content }) => (type === 'softbreak' ? ' ' : content)).join('');
}

/** The content security policy forbids the `style` attribute that aligns a column. */
function alignByClass(token: Token): void {
  const style = token.attrGet('style');
  if (style) token.attrs = [['class', style.replace('text-align:', 'align-')]];
}

function relink(token: Token, resolve: (link: string) => string): void {
  for (const attribute of token.attrs ?? []) {
    if (attribute[0] === 'href' || attribute[0] === 'src') attribute[1] = resolve(attribute[1]);
  }
  if (token.type.startsWith('html_')) {
    token.content = token.content.replace(/(?<=\b(?:href|src)=")[^"]*/g, resolve);
  }
  for (const child of token.children ?? []) relink(child, resolve);
}

export function renderMarkdown(source: string, resolve: (link: string) => string): Rendered {
  const tokens = markdown.parse(source, {});
  for (const token of tokens) {
    alignByClass(token);
    relink(token, resolve);
  }
  const textsOf = (tag: string): { id: string; text: string }[] =>
    tokens.flatMap((token, i) =>
      token.tag === tag && token.nesting === 1
        ? { id: token.attrGet('id') ?? '', text: plainText(tokens[i + 1]) }
        : [],
    );
  const opening = textsOf('p').find(({ text }) => text.trim());
  return {
    title: textsOf('h1')[0]?.text ?? '',
    summary: opening?.text.split(/(?<=\.) (?=[A-Z@])/)[0] ?? '',
    headings: textsOf('h2'),
    html: markdown.renderer.render(tokens, markdown.options, {}),
  };
}
