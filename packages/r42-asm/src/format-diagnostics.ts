import { checkArray, checkInteger, checkObject, checkString } from '@private/checks';
import type { Diagnostic, TrailStep } from './diagnostic.ts';
import { printable, printableLine } from './printable.ts';

/** Of a very long line, this much is shown on each side of the fault's start. */
const REACH = 100;

function excerpt({ line, column, length, sourceLine }: Diagnostic): string[] {
  const start = checkInteger('column', column, 1) - 1;
  const end = start + REACH;
  const from = Math.max(0, start - REACH);
  checkString('sourceLine', sourceLine);
  const upTo = (index: number): string =>
    printableLine((from > 0 ? '…' : '') + sourceLine.slice(from, index));
  const indent = upTo(start).length;
  const carets = Math.max(1, upTo(Math.min(start + length, end)).length - indent);
  const gutter = ` ${checkInteger('line', line, 1)}`;
  return [
    `${gutter} | ${upTo(end)}${sourceLine.length > end ? '…' : ''}`,
    `${' '.repeat(gutter.length)} | ${' '.repeat(indent)}${'^'.repeat(carets)}`,
  ];
}

function describeStep({ kind, name, file, line, column }: TrailStep): string {
  const how = kind === 'macro' ? `in the macro ${name}, called` : `in ${name}, included`;
  return `  ${how} at ${file}:${line}:${column}`;
}

function formatOne(diagnostic: Diagnostic): string {
  const { file, line, column, severity, message, code, trail, hint } = checkObject(
    'diagnostic',
    diagnostic,
  );
  const lines = [
    `${file}:${line}:${column}: ${severity}: ${message} [${code}]`,
    ...excerpt(diagnostic),
    ...checkArray('trail', trail).map(describeStep),
    ...(hint === undefined ? [] : [`  hint: ${hint}`]),
  ];
  return lines.map((text) => `${printable(text)}\n`).join('');
}

/**
 * Diagnostics as a compiler prints them: the place, the line with carets under the fault, the trail
 * and the hint. Control characters are replaced, so the text is safe to send to a terminal.
 *
 * @example
 * ```ts
 * process.stderr.write(formatDiagnostics(assemble('jnz 1, nowhere').diagnostics));
 * ```
 */
export function formatDiagnostics(diagnostics: readonly Diagnostic[]): string {
  return checkArray('diagnostics', diagnostics).map(formatOne).join('\n');
}
