import { checkObject, checkString } from '@private/checks';
import type { Diagnostic } from './diagnostic.ts';
import { emit } from './emit.ts';
import { createFinder, type Includes, loadFile } from './includes.ts';
import type { R42Object } from './object.ts';
import { Halt, Report } from './report.ts';
import type { Source } from './source-text.ts';
import { Unfolder } from './unfold.ts';

/** The options of {@link assemble}. */
export interface AssembleOptions {
  /** The source's name, for diagnostics and the line map. Default `main.s`. */
  readonly file?: string;
  /** What `.include` can find. `ioram.i` and `std.i` are always there, unless these replace them. */
  readonly includes?: Includes;
}

/** An object and any warnings, or every error and warning. */
export type AssembleResult =
  | { readonly ok: true; readonly object: R42Object; readonly diagnostics: readonly Diagnostic[] }
  | {
      readonly ok: false;
      readonly object?: undefined;
      readonly diagnostics: readonly Diagnostic[];
    };

/**
 * Assembles R42 source into a relocatable object. A fault in the source never throws: all of them
 * come back as diagnostics, in the order of the source.
 *
 * @example
 * ```ts
 * const result = assemble('.include "ioram.i"\nmove 42, (SPEED)', { file: 'roll.s' });
 * if (result.ok) console.log(link(result.object, 0));
 * else console.log(formatDiagnostics(result.diagnostics));
 * ```
 */
export function assemble(source: Source, options: AssembleOptions = {}): AssembleResult {
  const { file = 'main.s', includes = {} } = checkObject('options', options);
  const main = loadFile(checkString('file', file), source, 'source');
  const report = new Report();
  try {
    const object = emit(new Unfolder(file, createFinder(includes), report).unfold(main), report);
    if (report.errors === 0) return { ok: true, object, diagnostics: report.diagnostics() };
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
  }
  return { ok: false, diagnostics: report.diagnostics() };
}
