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
  /** By lower-case name. Made when a name first fails to match exactly. */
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
    const { name, kind } = definition;
    const earlier = this.exact.get(name.text);
    if (earlier) {
      if (kind === 'constant' && isRereading(earlier.name, name)) return;
      throw duplicateFault('duplicate-symbol', name, earlier.name);
    }
    this.exact.set(name.text, definition);
    this.folded = undefined;
  }

  private alike(key: string): readonly Definition[] | undefined {
    if (!this.folded) {
      this.folded = new Map();
      for (const definition of this.definitions()) {
        const lower = definition.name.text.toLowerCase();
        const others = this.folded.get(lower);
        if (others) others.push(definition);
        else this.folded.set(lower, [definition]);
      }
    }
    return this.folded.get(key);
  }

  /** The exact match, or else all that differ only in case. */
  find(name: string): readonly Definition[] {
    const exact = this.exact?.get(name) ?? this.outer?.exact?.get(name);
    if (exact) return [exact];
    const key = name.toLowerCase();
    return this.alike(key) ?? this.outer?.alike(key) ?? [];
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
