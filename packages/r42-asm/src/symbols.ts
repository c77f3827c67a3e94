import type { Value } from './arithmetic.ts';
import type { Expression } from './expression.ts';
import { Fault, whereIs } from './report.ts';
import type { Token } from './tokens.ts';

export interface Definition {
  readonly name: Token;
  readonly kind: 'label' | 'constant';
  /** A constant's, unless it could not be parsed. */
  readonly expression?: Expression;
  state: 'waiting' | 'working' | 'settled';
  /** Absent from a settled definition whose fault has been reported. */
  value?: Value;
}

/** The names of the whole program, or those private to one expansion of a macro. */
export class Scope {
  readonly outer: Scope | undefined;
  // Made on demand, since most expansions define nothing.
  private exact: Map<string, Definition> | undefined;
  private folded: Map<string, Definition[]> | undefined;

  constructor(outer?: Scope) {
    this.outer = outer;
  }

  definitions(): Definition[] {
    return [...(this.exact?.values() ?? [])];
  }

  names(): Iterable<string> {
    return { [Symbol.iterator]: () => (this.exact ?? new Map<string, Definition>()).keys() };
  }

  define(definition: Definition): void {
    this.exact ??= new Map();
    this.folded ??= new Map();
    const { name, kind } = definition;
    const earlier = this.exact.get(name.text);
    if (earlier) {
      if (kind === 'constant' && isRereading(earlier.name, name)) return;
      throw duplicateFault('duplicate-symbol', name, earlier.name);
    }
    this.exact.set(name.text, definition);
    const key = name.text.toLowerCase();
    const alike = this.folded.get(key);
    if (alike) alike.push(definition);
    else this.folded.set(key, [definition]);
  }

  /** The exact match, or else all that differ only in case. */
  find(name: string): readonly Definition[] {
    const exact = this.exact?.get(name) ?? this.outer?.exact?.get(name);
    if (exact) return [exact];
    const key = name.toLowerCase();
    return this.folded?.get(key) ?? this.outer?.folded?.get(key) ?? [];
  }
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
