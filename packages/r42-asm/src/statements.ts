import { Memory } from '@bw/r42-vm';
import { parseExpression } from './expression.ts';
import { isMnemonic, operandsOf, parseInstruction } from './instruction.ts';
import { AssemblyLimits } from './limits.ts';
import { hex } from './numbers.ts';
import type { Content, Program, Statement } from './program.ts';
import { codesOf } from './quotes.ts';
import { Fault, type Place, type Report } from './report.ts';
import { define } from './symbols.ts';
import type { Definition, Expression, SourceLine, Token } from './syntax.ts';
import { splitAtCommas } from './tokens.ts';

export const DIRECTIVES: readonly string[] = [
  '.word',
  '.space',
  '.equ',
  '.include',
  '.macro',
  '.endm',
  '.if',
  '.elif',
  '.else',
  '.endif',
  '.rept',
  '.endr',
];

const SIGN_HINTS = [
  ['[]', 'an address is written in parentheses'],
  ['‘’“”«»', `quotes are straight: 'A' or "text"`],
];

/** The index of the first token after the labels that start a line. */
export function labelsEnd(tokens: readonly Token[]): number {
  let at = 0;
  while (tokens[at]?.kind === 'name' && tokens[at + 1]?.text === ':') at += 2;
  return at;
}

function checkLength(token: Token): void {
  if (token.text.length <= AssemblyLimits.MaxTokenLength) return;
  throw new Fault(
    'limit',
    token,
    `a name, number, path or string may have ${AssemblyLimits.MaxTokenLength} characters at most`,
  );
}

/** Refuses a line with a token that no statement could use. */
export function checkSpelling(tokens: readonly Token[]): void {
  for (const token of tokens) {
    if (token.text.includes('\ufffd') || token.text === '\0')
      throw new Fault('syntax', token, 'these bytes are not text', 'save the file as UTF-8');
    if (token.kind === 'invalid' && /^["']/.test(token.text)) {
      throw new Fault('syntax', { ...token, text: token.text[0] }, 'this quote is never closed');
    }
    checkLength(token);
    if (token.kind !== 'invalid') continue;
    const shown = /\p{C}/u.test(token.text)
      ? `U+${hex(token.text.codePointAt(0) ?? 0)}`
      : `"${token.text}"`;
    const hint = SIGN_HINTS.find(([signs]) => signs.includes(token.text))?.[1];
    throw new Fault('syntax', token, `unexpected character ${shown}`, hint);
  }
}

export function defineLabel(program: Program, name: Token): void {
  checkLength(name);
  const label: Statement = { name, kind: 'label', state: 'unresolved', value: undefined };
  define(name.frame.scope, label);
  program.statements.push(label);
}

function defineConstant(
  program: Program,
  name: Token,
  value: readonly Token[],
  report: Report,
): void {
  if (name.kind !== 'name') throw new Fault('syntax', name, `expected a name, got "${name.text}"`);
  const { scope } = name.frame;
  // The source gives a default, and the caller's `defines` override it.
  const mayBeDefault = scope === program.globals && !name.line.builtIn;
  if (mayBeDefault && program.defined.has(name.text.toLowerCase())) return;
  // Defined even when its value is faulty, so that its uses raise no more errors.
  const expression = report.attempt(() => parseExpression(value, name));
  const constant: Definition = { name, kind: 'constant', expression, state: 'unresolved' };
  define(scope, constant);
  program.constants.push(constant);
}

/** A count of words or passes, which cannot be more than memory holds. */
export function checkCount(what: string, place: Place, count: bigint): number {
  if (count >= 0 && count <= Memory.Words) return Number(count);
  throw new Fault('out-of-range', place, `${what} must be from 0 to ${Memory.Words}, got ${count}`);
}

export function tooLargeFault(head: Token): Fault {
  return new Fault(
    'program-too-large',
    head,
    `the program outgrows the ${Memory.Words} words of memory`,
  );
}

/** The words of one part of a `.word`: a value, or the characters of a string. */
function parseWords(
  program: Program,
  head: Token,
  tokens: readonly Token[],
  report: Report,
): Expression[] {
  const [token] = tokens;
  if (tokens.length !== 1 || token.kind !== 'string') return [parseExpression(tokens, head)];
  const codes = codesOf(token);
  // One token makes many words here, so the limit on tokens alone would let memory run out.
  program.stringWords += codes.length;
  if (program.stringWords > Memory.Words) report.halt(tooLargeFault(head));
  return codes.map((amount) => ({ tokens, steps: [{ kind: 'amount', token, amount }] }));
}

function parseContent(
  program: Program,
  head: Token,
  rest: readonly Token[],
  report: Report,
): Content | undefined {
  const keyword = head.text.toLowerCase();
  if (isMnemonic(keyword))
    return { kind: 'instruction', ...parseInstruction(keyword, head, rest, report) };
  if (keyword === '.space') {
    return { kind: 'space', size: parseExpression(operandsOf(head, rest, ['count'])[0], head) };
  }
  if (keyword !== '.word') return undefined;
  const parts = rest.length > 0 ? splitAtCommas(rest) : [[]];
  return {
    kind: 'words',
    values: parts.flatMap(
      (part) => report.attempt(() => parseWords(program, head, part, report)) ?? [undefined],
    ),
  };
}

/** Adds a constant, an instruction or data to the program. Gives `false` for anything else. */
export function addStatement(
  program: Program,
  head: Token,
  rest: readonly Token[],
  origin: SourceLine,
  report: Report,
): boolean {
  if (rest[0]?.text === '=') {
    defineConstant(program, head, rest.slice(1), report);
  } else if (head.text.toLowerCase() === '.equ') {
    const [[name, extra], value] = operandsOf(head, rest, ['NAME', 'value']);
    if (!name || extra)
      throw new Fault('syntax', extra ?? head, '".equ" takes one name, then a comma');
    defineConstant(program, name, value, report);
  } else {
    const content = parseContent(program, head, rest, report);
    if (!content) return false;
    program.statements.push({ kind: 'content', content, head, origin });
  }
  return true;
}
