import { AssemblyLimits } from './limits.ts';
import { parseNumber } from './numbers.ts';
import { BINARY_OPERATORS, UNARY_OPERATORS } from './operators.ts';
import { characterCode } from './quotes.ts';
import { Fault } from './report.ts';
import type { Expression, Step, Token } from './syntax.ts';

class Parser {
  readonly steps: Step[] = [];
  private readonly tokens: readonly Token[];
  private at = 0;

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
  }

  whole(): void {
    this.conditional(0);
    const extra = this.tokens[this.at];
    if (!extra) return;
    const hint =
      extra.kind !== 'sign' || extra.text === '(' ? 'is a comma missing before it?' : undefined;
    throw new Fault('syntax', extra, `unexpected "${extra.text}"`, hint);
  }

  private conditional(depth: number): void {
    this.binary(0, depth);
    const token = this.tokens[this.at];
    if (token?.text !== '?') return;
    this.at++;
    this.conditional(depth + 1);
    this.expect(':', token);
    this.conditional(depth + 1);
    this.steps.push({ kind: 'conditional', token });
  }

  private binary(outerPrecedence: number, depth: number): void {
    this.operand(depth);
    while (this.at < this.tokens.length) {
      const token = this.tokens[this.at];
      const precedence = BINARY_OPERATORS.get(token.text)?.precedence ?? 0;
      if (precedence <= outerPrecedence) return;
      this.at++;
      this.binary(precedence, depth + 1);
      this.steps.push({ kind: 'binary', token });
    }
  }

  private operand(depth: number): void {
    const token = this.tokens[this.at++];
    if (!token) {
      const last = this.tokens[this.tokens.length - 1];
      throw new Fault('syntax', last, `a value must follow "${last.text}"`);
    }
    if (depth > AssemblyLimits.MaxExpressionDepth) {
      throw new Fault(
        'limit',
        token,
        `an expression may nest ${AssemblyLimits.MaxExpressionDepth} deep at most`,
      );
    }
    if (token.kind === 'name') {
      this.steps.push(token);
    } else if (token.kind === 'number') {
      this.steps.push({ kind: 'amount', token, amount: amountOf(token) });
    } else if (token.kind === 'character') {
      this.steps.push({ kind: 'amount', token, amount: characterCode(token) });
    } else if (token.text === '(') {
      this.conditional(depth + 1);
      this.expect(')', token);
    } else if (UNARY_OPERATORS.has(token.text)) {
      this.operand(depth + 1);
      this.steps.push({ kind: 'unary', token });
    } else {
      const hint =
        token.kind === 'string'
          ? "a string stands alone in a .word; one character is written 'A'"
          : undefined;
      throw new Fault('syntax', token, `expected a number or a name, got "${token.text}"`, hint);
    }
  }

  private expect(text: string, opener: Token): void {
    const token = this.tokens[this.at++];
    if (!token) throw new Fault('syntax', opener, `this "${opener.text}" has no "${text}"`);
    if (token.text !== text)
      throw new Fault('syntax', token, `expected "${text}", got "${token.text}"`);
  }
}

function amountOf(token: Token): bigint {
  const amount = parseNumber(token.text);
  if (amount !== undefined) return amount;
  throw new Fault(
    'bad-number',
    token,
    `"${token.text}" is not a number`,
    'numbers look like 42, 0x2A, 2Ah, 0o52 or 0b101010',
  );
}

/** `owner` is where the fault is reported when there are no tokens at all. */
export function parseExpression(tokens: readonly Token[], owner: Token): Expression {
  if (tokens.length === 0) throw new Fault('syntax', owner, `"${owner.text}" is missing a value`);
  const parser = new Parser(tokens);
  parser.whole();
  // An array that grew has spare capacity, which a copy does not keep in memory.
  const kept = tokens.slice();
  const isOneName = tokens.length === 1 && tokens[0].kind === 'name';
  return { tokens: kept, steps: isOneName ? kept : parser.steps.slice() };
}
