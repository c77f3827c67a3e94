/** What kind of fault a diagnostic is about. These codes are stable, and more may be added. */
export type DiagnosticCode =
  | 'syntax'
  | 'bad-number'
  | 'unknown-instruction'
  | 'unknown-directive'
  | 'operand-count'
  | 'operand-mode'
  | 'undefined-symbol'
  | 'ambiguous-symbol'
  | 'duplicate-symbol'
  | 'circular-symbol'
  | 'forward-label'
  | 'label-arithmetic'
  | 'division-by-zero'
  | 'out-of-range'
  | 'program-too-large'
  | 'include-not-found'
  | 'include-cycle'
  | 'bad-macro'
  | 'duplicate-macro'
  | 'recursive-macro'
  | 'bad-block'
  | 'limit'
  | 'read-only-write'
  | 'read-in-expression'
  | 'address-as-value'
  | 'hash-directive'
  | 'name-as-number'
  | 'jump-into-io'
  | 'letter-case';

/** One step on the way to a line: the `.include` or the macro call that brought it in. */
export interface TrailStep {
  readonly kind: 'include' | 'macro';
  /** The file included, or the macro called. */
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** An error or a warning, and where it is. */
export interface Diagnostic {
  readonly severity: 'error' | 'warning';
  readonly code: DiagnosticCode;
  /** The cause, for people. Its wording may change. */
  readonly message: string;
  readonly file: string;
  /** From 1. */
  readonly line: number;
  /** From 1, in UTF-16 code units. A tab counts as one. */
  readonly column: number;
  /** How many columns are at fault; at least 1. */
  readonly length: number;
  /** The whole line, as written. */
  readonly sourceLine: string;
  /** How the line was reached, innermost step first. Empty for a line of the main file. */
  readonly trail: readonly TrailStep[];
  /** What might mend it. */
  readonly hint?: string;
}
