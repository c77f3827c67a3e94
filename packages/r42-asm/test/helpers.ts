import { assemble, formatDiagnostics } from '@bw/r42-asm';

export function objectOf(source, options = {}) {
  const result = assemble(source, options);
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return result.object;
}

export const wordsOf = (source, options = {}) => [...objectOf(source, options).words];

export const codesOf = (source, options = {}) =>
  assemble(source, options).diagnostics.map(({ code }) => code);
