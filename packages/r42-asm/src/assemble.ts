import {
  checkBoolean,
  checkInteger,
  checkObject,
  checkString,
  throwBadArgument,
} from '@private/checks';
import type { Diagnostic } from './diagnostic.ts';
import { emit } from './emit.ts';
import { createFinder, type Includes, loadFile } from './includes.ts';
import type { R42Object } from './object.ts';
import { Preprocessor } from './preprocess.ts';
import { Halt, Report } from './report.ts';
import type { Source } from './source-text.ts';
import { NAME } from './tokens.ts';

/** The options of {@link assemble}. */
export interface AssembleOptions {
  /**
   * The source's name, for diagnostics and the line map.
   *
   * @defaultValue `'main.s'`
   */
  readonly file?: string;
  /**
   * What `.include` can find. `ioram.i` and `std.i` are always there, unless these replace them.
   *
   * @defaultValue those two alone
   */
  readonly includes?: Includes;
  /**
   * Constants by name, as whole numbers. Each takes the place of a constant of that name in the
   * source, which can thus hold a default.
   *
   * @defaultValue none
   */
  readonly defines?: Readonly<Record<string, number>>;
  /**
   * A warning gives `ok: false`, as an error does.
   *
   * @defaultValue `false`
   */
  readonly strict?: boolean;
}

/** An object and any warnings, or every error and warning. */
export type AssembleResult =
  | { readonly ok: true; readonly object: R42Object; readonly diagnostics: readonly Diagnostic[] }
  | {
      readonly ok: false;
      readonly object?: undefined;
      readonly diagnostics: readonly Diagnostic[];
    };

function checkDefines(defines: Readonly<Record<string, number>>): void {
  for (const [name, value] of Object.entries(checkObject('defines', defines))) {
    if (!new RegExp(`^${NAME}$`, 'u').test(name))
      throwBadArgument(RangeError, 'a name in defines', 'letters, digits and _', name);
    checkInteger(`defines.${name}`, value);
  }
}

/**
 * Assembles R42 source into a relocatable object.
 *
 * A fault in the source never throws: all of them come back as diagnostics, in the order of the
 * source. What is surely wrong is an error. The one warning, `letter-case`, may be meant.
 *
 * @group Assemble
 * @throws TypeError when `source` is neither a string nor bytes, or an option is of the wrong type.
 * RangeError when `defines` has a name or a number that assembly cannot hold.
 * @example
 * ```ts
 * import { assemble, formatDiagnostics, link } from '@bw/r42-asm';
 *
 * const result = assemble('.include "ioram.i"\nmove 42, (SPEED)', { file: 'roll.s' });
 * console.log(formatDiagnostics(result.diagnostics));
 * if (result.ok) console.log(link(result.object, 0)); // 514, 42, 65025
 * ```
 */
export function assemble(source: Source, options: AssembleOptions = {}): AssembleResult {
  const {
    file = 'main.s',
    includes = {},
    defines = {},
    strict = false,
  } = checkObject('options', options);
  checkBoolean('strict', strict);
  checkDefines(defines);
  const main = loadFile(checkString('file', file), source, 'source');
  const report = new Report();
  try {
    const program = new Preprocessor(file, createFinder(includes), report).run(main, defines);
    const object = emit(program, report);
    const diagnostics = report.diagnostics();
    if ((strict ? diagnostics.length : report.errors) === 0)
      return { ok: true, object, diagnostics };
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
  }
  return { ok: false, diagnostics: report.diagnostics() };
}
