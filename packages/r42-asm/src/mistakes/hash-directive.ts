import { Fault, type Report } from '../report.ts';
import { DIRECTIVES } from '../statements.ts';
import type { Token } from '../syntax.ts';

const IF_DEFINED = 'write .if NAME, with NAME = 1 or NAME = 0 above it';

/** What to write for each directive of C, and for each of ours with the wrong first sign. */
const HINTS: ReadonlyMap<string, string> = new Map([
  ['ifdef', IF_DEFINED],
  ['ifndef', IF_DEFINED],
  ['define', 'write NAME = value or .equ for a constant, and .macro for a macro'],
  ...DIRECTIVES.map((name) => [name.slice(1), `write ${name}`] as const),
]);

/** With a space after the sign, only what prose would not say. */
const SPACED = /^(?:include ?["<]|if \d+$|ifn?def \w+$|define [A-Z_][A-Z\d_]*(?: \S+)?$|endif$)/;

/** Looks at a line that is all comment. It has no token, so an error takes its place from `nextOrder`. */
export function checkHashDirective(start: Token, nextOrder: () => number, report: Report): void {
  const match = /^(\s*)(#([ \t]*)(\w+))/.exec(start.line.text);
  if (!match) return;
  const [, indent, text, gap, word] = match;
  const hint = HINTS.get(word.toLowerCase());
  const comment = start.line.text.slice(indent.length + 1);
  if (!hint || (gap && !SPACED.test(comment.trim().replace(/\s+/g, ' ')))) return;
  const place = { ...start, text, column: indent.length + 1, order: nextOrder() };
  report.error(
    new Fault(
      'hash-directive',
      place,
      `"#" starts a comment, so "#${word}" does nothing`,
      `${hint}; if it is a comment, start it with ";"`,
    ),
  );
}
