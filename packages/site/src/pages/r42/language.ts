import { autocompletion, completeFromList } from '@codemirror/autocomplete';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { type Tag, tags } from '@lezer/highlight';
import { keysOf } from '../../shared/fields.ts';
import {
  IO_NAMES,
  MNEMONICS,
  R42_TOKENS,
  STANDARD_MACROS,
  type TokenKind,
} from '../../shared/r42-syntax.ts';

const STYLES: Record<TokenKind, readonly [Tag, string]> = {
  comment: [tags.comment, 'var(--faint)'],
  string: [tags.string, 'var(--green)'],
  meta: [tags.meta, 'var(--red)'],
  title: [tags.labelName, 'var(--pink)'],
  keyword: [tags.keyword, 'var(--yellow)'],
  built_in: [tags.atom, 'var(--cyan)'],
  number: [tags.number, 'var(--orange)'],
};

const language = StreamLanguage.define({
  name: 'r42',
  languageData: { commentTokens: { line: ';' } },
  tokenTable: Object.fromEntries(keysOf(STYLES).map((kind) => [kind, STYLES[kind][0]])),
  token(stream): string | null {
    const token = R42_TOKENS.find(([, pattern]) => stream.match(pattern));
    if (!token) stream.next();
    return token?.[0] ?? null;
  },
});

const completeNames = completeFromList([...MNEMONICS, ...STANDARD_MACROS, ...IO_NAMES]);

export const R42_LANGUAGE: Extension = [
  language,
  syntaxHighlighting(
    HighlightStyle.define(Object.values(STYLES).map(([tag, color]) => ({ tag, color }))),
  ),
  // Only on Ctrl-Space: a list that opened by itself would take the Enter that ends a line.
  autocompletion({ override: [completeNames], activateOnTyping: false, icons: false }),
];
