import { Fault, whereIs } from './report.ts';
import type { Definition, Scope, Token } from './syntax.ts';

function fold(folded: Map<string, Definition[]>, definition: Definition): void {
  const lower = definition.name.text.toLowerCase();
  const others = folded.get(lower);
  if (others) others.push(definition);
  else folded.set(lower, [definition]);
}

export function define(scope: Scope, definition: Definition): void {
  scope.exact ??= new Map();
  const { name, kind } = definition;
  const earlier = scope.exact.get(name.text);
  if (earlier) {
    if (kind === 'constant' && isRereading(earlier.name, name)) return;
    throw duplicateFault('duplicate-symbol', name, earlier.name);
  }
  scope.exact.set(name.text, definition);
  if (scope.folded) fold(scope.folded, definition);
}

/** Defines a constant that no line of the source gives a value to. */
export function defineNumber(scope: Scope, name: Token, amount: number): void {
  const value = { amount: BigInt(amount), relocatable: false };
  define(scope, { name, kind: 'constant', state: 'resolved', value });
}

function findAlike(scope: Scope | undefined, lower: string): readonly Definition[] {
  if (!scope) return [];
  if (!scope.folded) {
    scope.folded = new Map();
    for (const definition of scope.exact?.values() ?? []) fold(scope.folded, definition);
  }
  return scope.folded.get(lower) ?? findAlike(scope.outer, lower);
}

/** What a name means: its exact match in any scope, or else the nearest that differ only in case. */
export function lookUp({ text, frame }: Token): readonly Definition[] {
  for (let scope: Scope | undefined = frame.scope; scope; scope = scope.outer) {
    const exact = scope.exact?.get(text);
    if (exact) return [exact];
  }
  return findAlike(frame.scope, text.toLowerCase());
}

/** The names of a scope and of each one round it, innermost first. */
export function namesIn(scope: Scope | undefined): Iterable<string>[] {
  return scope ? [scope.exact?.keys() ?? [], ...namesIn(scope.outer)] : [];
}

/** Two files may both include a third: its constants and macros are then met twice, harmlessly. */
export function isRereading(earlier: Token, again: Token): boolean {
  return earlier.frame !== again.frame && whereIs(earlier) === whereIs(again);
}

export function duplicateFault(
  code: 'duplicate-symbol' | 'duplicate-macro',
  name: Token,
  earlier: Token,
): Fault {
  const hint = earlier.line.builtIn
    ? `${earlier.line.file} uses this name: choose another`
    : `the first definition is at ${whereIs(earlier)}`;
  return new Fault(code, name, `"${name.text}" is defined twice`, hint);
}
