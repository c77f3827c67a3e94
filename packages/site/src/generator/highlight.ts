import hljs from 'highlight.js/lib/common';
import pascal from 'highlight.js/lib/languages/delphi';
import { R42_TOKENS } from '../shared/r42-syntax.ts';

hljs.registerLanguage('pascal', pascal);
hljs.registerLanguage('r42', () => ({
  aliases: ['asm', 's', 'i'],
  case_insensitive: true,
  contains: R42_TOKENS.map(([scope, match]) => ({ scope, match })),
}));

/** A block of code as HTML. A language that is not known is left plain. */
export function codeBlock(code: string, language: string): string {
  const known = hljs.getLanguage(language) ? language : 'plaintext';
  const { value } = hljs.highlight(code, { language: known });
  return `<pre class="code language-${known}" tabindex="0"><code>${value}</code></pre>`;
}
