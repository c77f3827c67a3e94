import { IORAM_SYMBOLS } from '@bw/r42-vm';
import {
  applyBinary,
  applyConditional,
  applyUnary,
  isValue,
  type Outcome,
  valueAt,
} from './arithmetic.ts';
import { didYouMean } from './hints.ts';
import { hex, parseNumber, parseNumberLikeName } from './numbers.ts';
import { Fault, Report } from './report.ts';
import { lookUp, namesIn } from './symbols.ts';
import type { Definition, Expression, Token, Value } from './syntax.ts';

function hintForUndefined({ text, frame }: Token): string | undefined {
  if (Object.hasOwn(IORAM_SYMBOLS, text.toUpperCase())) return 'add .include "ioram.i"';
  const near = didYouMean(text, ...namesIn(frame.scope));
  if (near || parseNumber(text) === undefined) return near;
  return `for a number, write 0${text} or ${text.slice(0, -1).toUpperCase()}h`;
}

/** `EACH` reads as a word. What starts with FE or FF does not, nor what has a digit or a small h. */
function checkIsNoWord(token: Token, amount: bigint): void {
  const { text } = token;
  if (!/^(?!F[EF])[A-F]+H$/.test(text)) return;
  throw new Fault(
    'name-as-number',
    token,
    `"${text}" is not defined, and could pass for the hexadecimal number ${hex(Number(amount))}h`,
    `is a label missing? For the number, write 0${text.slice(0, -1)}h`,
  );
}

/** `directive` is the `.if` or `.rept` that needs the value before the lines below it are read. */
function valueOfName(token: Token, directive: Token | undefined): Outcome {
  const { text } = token;
  const matches = lookUp(token);
  if (matches.length === 0) {
    const amount = parseNumberLikeName(text);
    if (amount !== undefined) {
      checkIsNoWord(token, amount);
      return valueAt(token, amount);
    }
    const where = directive ? ` above the "${directive.text}" that needs it` : '';
    throw new Fault(
      'undefined-symbol',
      token,
      `"${text}" is not defined${where}`,
      hintForUndefined(token),
    );
  }
  const [{ name, state, kind, value }, other] = matches;
  if (other) {
    throw new Fault(
      'ambiguous-symbol',
      token,
      `"${text}" could be "${name.text}" or "${other.name.text}"`,
      'use the letter case of the one you mean',
    );
  }
  if (state === 'resolved') return value;
  if (kind === 'constant') {
    throw new Fault('circular-symbol', token, `"${text}" is defined in terms of itself`);
  }
  if (directive) {
    throw new Fault(
      'forward-label',
      token,
      `a "${directive.text}" cannot depend on the label "${text}"`,
      'it is settled before any label has an address: use constants',
    );
  }
  throw new Fault(
    'forward-label',
    token,
    `the size of a .space cannot depend on "${text}", a label that comes after it`,
  );
}

/** Works out an expression whose constants have been resolved, as far as they can be. */
export function compute(
  { steps }: Expression,
  report: Report,
  directive?: Token,
): Value | undefined {
  const stack: Outcome[] = [];
  for (const step of steps) {
    if (step.kind === 'amount') {
      stack.push(valueAt(step.token, step.amount));
    } else if (step.kind === 'name') {
      stack.push(report.attempt(() => valueOfName(step, directive)));
    } else if (step.kind === 'unary') {
      stack.push(applyUnary(step.token, stack.pop()));
    } else if (step.kind === 'binary') {
      const [a, b] = stack.splice(-2);
      stack.push(applyBinary(step.token, a, b));
    } else if (step.kind === 'conditional') {
      const [test, yes, no] = stack.splice(-3);
      stack.push(applyConditional(step.token, test, yes, no));
    }
  }
  const [outcome] = stack;
  if (outcome instanceof Fault) report.error(outcome);
  return isValue(outcome) ? outcome : undefined;
}

function unresolvedConstants(expression: Expression | undefined): Definition[] {
  const waiting: Definition[] = [];
  for (const step of expression?.steps ?? []) {
    const [match] = step.kind === 'name' ? lookUp(step) : [];
    if (match?.kind === 'constant' && match.state === 'unresolved') waiting.push(match);
  }
  return waiting;
}

/** Gives constants their values, those they need first. It does not recurse, as chains can be long. */
export function resolveConstants(
  constants: readonly Definition[],
  report: Report,
  directive?: Token,
): void {
  const stack = constants.toReversed();
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    if (top.state === 'unresolved') {
      top.state = 'resolving';
      for (const needed of unresolvedConstants(top.expression)) stack.push(needed);
      continue;
    }
    if (top.state === 'resolving')
      top.value = top.expression && compute(top.expression, report, directive);
    top.state = 'resolved';
    stack.pop();
  }
}

/** The value of an expression, or `undefined` once its faults have been reported. */
export function evaluate(
  expression: Expression,
  report: Report,
  directive?: Token,
): Value | undefined {
  resolveConstants(unresolvedConstants(expression), report, directive);
  return compute(expression, report, directive);
}

/** The value of an expression whose faults, if it has any, are reported elsewhere. */
export function valueIfValid(expression: Expression): Value | undefined {
  return compute(expression, new Report());
}
