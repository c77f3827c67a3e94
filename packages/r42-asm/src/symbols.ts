import { Fault, whereIs } from './report.ts';
import type { Definition, Scope, Token } from './syntax.ts';

export class SymbolTable implements Scope {
  private readonly outer: Scope | undefined;
  // Made on demand, since most expansions define nothing.
  private exact: Map<string, Definition> | undefined;
  /** By lower-case name. Made when a name first fails to match exactly. */
  private folded: Map<string, Definition[]> | undefined;

  constructor(outer?: Scope) {
    this.outer = outer;
  }

  chain(): Scope[] {
    return [this, ...(this.outer?.chain() ?? [])];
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
    if (this.folded) fold(this.folded, definition);
  }

  exactly(name: string): Definition | undefined {
    return this.exact?.get(name) ?? this.outer?.exactly(name);
  }

  alike(key: string): readonly Definition[] | undefined {
    if (!this.folded) {
      this.folded = new Map();
      for (const definition of this.definitions()) fold(this.folded, definition);
    }
    return this.folded.get(key) ?? this.outer?.alike(key);
  }

  find(name: string): readonly Definition[] {
    const exact = this.exactly(name);
    return exact ? [exact] : (this.alike(name.toLowerCase()) ?? []);
  }
}

function fold(folded: Map<string, Definition[]>, definition: Definition): void {
  const lower = definition.name.text.toLowerCase();
  const others = folded.get(lower);
  if (others) others.push(definition);
  else folded.set(lower, [definition]);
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
