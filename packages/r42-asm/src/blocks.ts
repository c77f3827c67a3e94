// The blocks whose lines are kept, to be read again: those of .macro and of .rept.
import { evaluate } from './evaluate.ts';
import { parseExpression } from './expression.ts';
import { Fault, type Report } from './report.ts';
import { checkCount, labelsEnd } from './statements.ts';
import { defineNumber } from './symbols.ts';
import type { Token } from './syntax.ts';
import { splitAtCommas } from './tokens.ts';

export type Lines = IterableIterator<Token[]>;

export function checkAlone(head: Token, extra: Token | undefined): void {
  if (!extra) return;
  const hint = /^\.?if$/i.test(extra.text) ? 'write .elif' : undefined;
  throw new Fault('syntax', extra, `nothing may follow "${head.text.toLowerCase()}"`, hint);
}

/** Takes the lines up to the end of the block that `head` opens, with any labels of that end. */
export function readBody(head: Token, following: Lines, report: Report): Token[][] {
  const opener = head.text.toLowerCase();
  const [closer, code] =
    opener === '.macro' ? (['.endm', 'bad-macro'] as const) : (['.endr', 'bad-block'] as const);
  const body: Token[][] = [];
  let depth = 0;
  // Not a for-of loop, which would close the lines on leaving.
  for (let next = following.next(); !next.done; next = following.next()) {
    const tokens: Token[] = next.value;
    const start = labelsEnd(tokens);
    const keyword = tokens[start]?.text.toLowerCase();
    if (keyword === '.macro' && opener === '.macro') {
      const message = 'a macro cannot be defined inside another';
      report.error(new Fault(code, tokens[start], message, 'is an .endm missing above?'));
    } else if (keyword === closer && depth === 0) {
      report.attempt(() => checkAlone(tokens[start], tokens[start + 1]));
      return start > 0 ? [...body, tokens.slice(0, start)] : body;
    } else {
      if (keyword === opener) depth++;
      if (keyword === closer) depth--;
      body.push(tokens);
    }
  }
  throw new Fault(code, head, `this "${opener}" has no "${closer}"`);
}

/** Reads `.rept count` or `.rept count, name`. */
export function parseRepeat(
  head: Token,
  rest: readonly Token[],
  report: Report,
): { passes: number; counter: Token | undefined } {
  const [count = [], name, extra] = splitAtCommas(rest);
  if (extra || (name && (name.length !== 1 || name[0].kind !== 'name'))) {
    throw new Fault(
      'syntax',
      head,
      '".rept" takes a count, and perhaps a name for the number of each pass',
      'write .rept 4, or .rept 4, i',
    );
  }
  const passes = evaluate(parseExpression(count, head), report, head)?.amount ?? 0n;
  return { passes: checkCount('the count of a .rept', count, passes), counter: name?.[0] };
}

/**
 * The lines of one pass of a `.rept`, with a scope of their own in which `counter` is `pass`.
 * `countToken` is called for each token made, and may stop it.
 */
export function* repetition(
  { frame: outer }: Token,
  body: readonly Token[][],
  counter: Token | undefined,
  pass: number,
  countToken: () => void,
): Generator<Token[]> {
  const frame = { ...outer, scope: { outer: outer.scope } };
  if (counter) defineNumber(frame.scope, counter, pass);
  for (const template of body) {
    // A copy keeps its `order`, so that a fault is reported once and not on every pass.
    yield template.map((token) => {
      countToken();
      return token.frame === outer ? { ...token, frame } : token;
    });
  }
}
