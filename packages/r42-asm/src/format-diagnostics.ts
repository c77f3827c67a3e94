import { checkArray, checkInteger, checkObject, checkOneOf, checkString } from '@private/checks';
import type { Diagnostic, TrailStep } from './diagnostic.ts';
import { printable, printableLine } from './printable.ts';

/** Of a very long line, this much is shown on each side of the fault's start. */
const REACH = 100;

function excerpt({ line, column, length, sourceLine }: Diagnostic): string[] {
  const start = column - 1;
  const end = start + REACH;
  const from = Math.max(0, start - REACH);
  const upTo = (index: number): string =>
    printableLine((from > 0 ? '…' : '') + sourceLine.slice(from, index));
  const indent = upTo(start).length;
  const carets = Math.max(1, upTo(Math.min(start + length, end)).length - indent);
  const gutter = ` ${line}`;
  return [
    `${gutter} | ${upTo(end)}${sourceLine.length > end ? '…' : ''}`,
    `${' '.repeat(gutter.length)} | ${' '.repeat(indent)}${'^'.repeat(carets)}`,
  ];
}

function describePlace(name: string, place: Diagnostic | TrailStep): string {
  const file = checkString(`${name}.file`, checkObject(name, place).file);
  const line = checkInteger(`${name}.line`, place.line, 1);
  return `${file}:${line}:${checkInteger(`${name}.column`, place.column, 1)}`;
}

function describeStep(step: TrailStep, index: number): string {
  const place = describePlace(`trail[${index}]`, step);
  const name = checkString(`trail[${index}].name`, step.name);
  return checkOneOf(`trail[${index}].kind`, step.kind, ['include', 'macro']) === 'macro'
    ? `  in the macro ${name}, called at ${place}`
    : `  in ${name}, included at ${place}`;
}

function formatOne(diagnostic: Diagnostic): string {
  const place = describePlace('diagnostic', diagnostic);
  const { severity, message, code, length, sourceLine, trail, hint } = diagnostic;
  for (const [name, text] of Object.entries({ severity, message, code, sourceLine }))
    checkString(`diagnostic.${name}`, text);
  checkInteger('diagnostic.length', length, 0);
  const lines = [
    `${place}: ${severity}: ${message} [${code}]`,
    ...excerpt(diagnostic),
    ...Array.from(checkArray('trail', trail), describeStep),
    ...(hint === undefined ? [] : [`  hint: ${checkString('diagnostic.hint', hint)}`]),
  ];
  return lines.map((text) => `${printable(text)}\n`).join('');
}

/**
 * Diagnostics as a compiler prints them.
 *
 * Each has its place, the line with carets under the fault, the trail and the hint. Control
 * characters are replaced, so the text is safe to send to a terminal.
 *
 * @group Assemble
 * @throws TypeError when `diagnostics` is not a list of them.
 * @example
 * ```ts
 * import { assemble, formatDiagnostics } from '@bw/r42-asm';
 *
 * console.log(formatDiagnostics(assemble('jnz 1, nowhere').diagnostics));
 * ```
 */
export function formatDiagnostics(diagnostics: readonly Diagnostic[]): string {
  return Array.from(checkArray('diagnostics', diagnostics), formatOne).join('\n');
}
