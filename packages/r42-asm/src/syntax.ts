// The shapes that every stage of the assembler shares.

export interface SourceLine {
  readonly file: string;
  readonly number: number;
  readonly text: string;
  readonly builtIn: boolean;
}

/** One reading of a file, or one expansion of a macro. */
export interface Frame {
  /** Where the names written in this frame are defined, and looked for first. */
  readonly scope: Scope;
  /** Absent for the main file. */
  readonly caller?: {
    readonly kind: 'include' | 'macro';
    readonly name: string;
    readonly at: Token;
  };
}

export type TokenKind =
  'name' | 'directive' | 'number' | 'string' | 'character' | 'sign' | 'invalid';

/** A macro's argument keeps its caller's frame, so the macro's own labels never capture it. */
export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
  readonly line: SourceLine;
  readonly column: number;
  readonly frame: Frame;
  /** Its place among all the tokens read, by which diagnostics are sorted. */
  readonly order: number;
}

/** A name is its own token, which spares an object for most operands. */
export type Step =
  | Token
  | { readonly kind: 'amount'; readonly token: Token; readonly amount: bigint }
  | { readonly kind: 'unary' | 'binary' | 'conditional'; readonly token: Token };

export interface Expression {
  readonly tokens: readonly Token[];
  /** In postfix order, so that a sum of any length is worked out without recursion. */
  readonly steps: readonly Step[];
}

export interface Value {
  readonly amount: bigint;
  /** Whether the program's load address is still to be added. */
  readonly relocatable: boolean;
}

export interface Definition {
  readonly name: Token;
  readonly kind: 'label' | 'constant';
  /** A constant's, unless it could not be parsed. */
  readonly expression?: Expression;
  state: 'unresolved' | 'resolving' | 'resolved';
  /** Absent from a resolved definition whose fault has been reported. */
  value?: Value;
}

/** The names of the whole program, or those private to one expansion of a macro or pass of a `.rept`. */
export interface Scope {
  readonly outer?: Scope;
  /** Made on demand, since most expansions define nothing. */
  exact?: Map<string, Definition>;
  /** By lower-case name. Made when a name first fails to match exactly. */
  folded?: Map<string, Definition[]>;
}
