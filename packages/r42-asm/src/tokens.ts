import type { Frame, SourceLine, Token, TokenKind } from './syntax.ts';

function quoted(quote: string): string {
  const plain = `[^${quote}\\\\]*`;
  return `${quote}${plain}(?:\\\\[^]${plain})*${quote}`;
}

export const NAME = '[\\p{L}_][\\p{L}\\p{M}\\d_]*';
const PATTERNS: Readonly<Record<TokenKind, string>> = {
  name: NAME,
  directive: `\\.${NAME}`,
  number: '\\d\\w*',
  string: quoted('"'),
  character: quoted("'"),
  sign: '<<|>>|<=|>=|==|!=|&&|\\|\\||[-+*/%&|^~!<>?:=(),]',
  // An open quote takes the rest of its line, which is then not searched again for each later one.
  invalid: `["'][^]*|\\S`,
};
const KINDS = Object.keys(PATTERNS) as TokenKind[];
const COMMENT_OR_TOKEN = `;|#|//|(${Object.values(PATTERNS).join(')|(')})`;

/** Makes a function that cuts lines into tokens. `nextOrder` numbers them, and may stop it. */
export function createLexer(nextOrder: () => number): (line: SourceLine, frame: Frame) => Token[] {
  const pattern = new RegExp(COMMENT_OR_TOKEN, 'gu');
  return (line, frame) => {
    const tokens: Token[] = [];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(line.text); match; match = pattern.exec(line.text)) {
      const group = match.indexOf(match[0], 1);
      if (group < 0) break;
      const kind = KINDS[group - 1];
      tokens.push({
        kind,
        text: match[0],
        line,
        column: match.index + 1,
        frame,
        order: nextOrder(),
      });
    }
    return tokens;
  };
}

/** Splits at the commas that are outside parentheses. No tokens give no parts. */
export function splitAtCommas(tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = tokens.length > 0 ? [[]] : [];
  let depth = 0;
  for (const token of tokens) {
    if (token.text === '(') depth++;
    if (token.text === ')') depth--;
    if (token.text === ',' && depth <= 0) parts.push([]);
    else parts[parts.length - 1].push(token);
  }
  return parts;
}

/** Whether one pair of parentheses encloses all the tokens. */
export function isEnclosed(tokens: readonly Token[]): boolean {
  if (tokens[0]?.text !== '(') return false;
  let depth = 0;
  const close = tokens.findIndex(({ text }) => {
    if (text === '(') depth++;
    return text === ')' && --depth === 0;
  });
  return close === tokens.length - 1;
}
