/**
 * The assembler, linker and disassembler of the R42 processor.
 *
 * @module
 */
export type { DecodeFailure, DecodeReason } from '@private/bytes';
export { type AssembleOptions, type AssembleResult, assemble } from './assemble.ts';
export { BUILT_IN_INCLUDES } from './built-in.ts';
export type { Diagnostic, DiagnosticCode, TrailStep } from './diagnostic.ts';
export {
  type DisassembledInstruction,
  type DisassembleOptions,
  disassemble,
  disassembleInstruction,
  type InstructionOptions,
} from './disassemble.ts';
export { formatDiagnostics } from './format-diagnostics.ts';
export type { IncludeResolver, Includes } from './includes.ts';
export { AssemblyLimits } from './limits.ts';
export { link } from './link.ts';
export { formatListing } from './listing.ts';
export {
  type LineSpan,
  lineAt,
  type ObjectSymbol,
  type R42Object,
  type SourceFile,
} from './object.ts';
export { type DecodedObject, decodeObject, encodeObject } from './object-file.ts';
export type { Source } from './source-text.ts';
