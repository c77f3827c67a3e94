import type { Diagnostic, DiagnosticCode, TrailStep } from './diagnostic.ts';
import { AssemblyLimits } from './limits.ts';
import type { Token } from './syntax.ts';

/** A token, or a run of them. */
export type Place = Token | readonly Token[];

/** Something wrong in the source. Thrown, it abandons the statement and no more. */
export class Fault {
  readonly code: DiagnosticCode;
  readonly place: readonly Token[];
  readonly message: string;
  readonly hint: string | undefined;

  constructor(code: DiagnosticCode, place: Place, message: string, hint?: string) {
    this.code = code;
    this.place = 'kind' in place ? [place] : place;
    this.message = message;
    this.hint = hint;
  }
}

/** Thrown to end the whole assembly, once the reason has been reported. */
export class Halt {}

/** Nobody can mend a built-in file, so a fault there is reported on the line that led to it. */
function usersToken(token: Token): Token {
  const { caller } = token.frame;
  return token.line.builtIn && caller ? usersToken(caller.at) : token;
}

export function whereIs({ line }: Token): string {
  return `${line.file}:${line.number}`;
}

function trailOf(token: Token): TrailStep[] {
  const { caller } = token.frame;
  if (!caller) return [];
  const { kind, name, at } = caller;
  return [
    { kind, name, file: at.line.file, line: at.line.number, column: at.column },
    ...trailOf(at),
  ];
}

function diagnose(severity: Diagnostic['severity'], fault: Fault, first: Token): Diagnostic {
  const last =
    fault.place.findLast(({ line, column }) => line === first.line && column > first.column) ??
    first;
  return {
    severity,
    code: fault.code,
    message: fault.message,
    file: first.line.file,
    line: first.line.number,
    column: first.column,
    length: Math.max(1, last.column + last.text.length - first.column),
    sourceLine: first.line.text,
    trail: trailOf(first),
    ...(fault.hint === undefined ? {} : { hint: fault.hint }),
  };
}

/** The diagnostics of one assembly. */
export class Report {
  /** By token and code, since a macro may use one faulty argument several times. */
  private readonly found = new Map<string, { order: number; diagnostic: Diagnostic }>();
  private warnings = 0;
  errors = 0;

  private add(severity: Diagnostic['severity'], fault: Fault): boolean {
    const first = usersToken(fault.place[0]);
    const key = `${first.order} ${fault.code}`;
    if (this.found.has(key)) return false;
    this.found.set(key, { order: first.order, diagnostic: diagnose(severity, fault, first) });
    return true;
  }

  warn(fault: Fault): void {
    if (this.warnings < AssemblyLimits.MaxErrors && this.add('warning', fault)) this.warnings++;
  }

  error(fault: Fault): void {
    if (this.errors++ === AssemblyLimits.MaxErrors) {
      this.halt(
        new Fault('limit', fault.place, `stopped after ${AssemblyLimits.MaxErrors} errors`),
      );
    }
    this.add('error', fault);
  }

  halt(fault: Fault): never {
    this.errors++;
    this.add('error', fault);
    throw new Halt();
  }

  /** Runs one piece of work, and reports the fault that it throws, if any. */
  attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.error(error);
      return undefined;
    }
  }

  /** In the order of the source. */
  diagnostics(): Diagnostic[] {
    return [...this.found.values()]
      .sort((a, b) => a.order - b.order)
      .map(({ diagnostic }) => diagnostic);
  }
}
