import { assemble, formatDiagnostics, link } from '@bw/r42-asm';

/** The words of a program at address 0. "|" stands for a new line. */
export function program(source) {
  const result = assemble(`.include "ioram.i"\n${source.replaceAll('|', '\n')}`);
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return link(result.object, 0);
}
