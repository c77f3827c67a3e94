import type { Instruction } from './instruction.ts';
import type { Definition, Expression, Scope, SourceLine, Token } from './syntax.ts';

/** What a statement puts in memory. An expression is absent when it could not be parsed. */
export type Content =
  | ({ readonly kind: 'instruction' } & Instruction)
  | { readonly kind: 'words'; readonly values: readonly (Expression | undefined)[] }
  | { readonly kind: 'space'; readonly size: Expression };

export type Statement =
  | (Definition & { readonly kind: 'label' })
  | {
      readonly kind: 'content';
      readonly content: Content;
      readonly head: Token;
      /** Its own line, or that of the outermost macro call that made it. */
      readonly origin: SourceLine;
    };

/** A program with its includes read and its macros expanded, before anything has an address. */
export interface Program {
  readonly statements: Statement[];
  readonly constants: Definition[];
  readonly globals: Scope;
  /** The names of the option `defines`, in lower case. */
  readonly defined: Set<string>;
  /** The words that strings have made so far. */
  stringWords: number;
  /** The text of each of the user's files, the main one first. */
  readonly texts: Map<string, string>;
}
