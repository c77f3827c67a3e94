import { addBreakpoint, addressOf, addWatchpoint, readWords } from '@bw/debugger';
import { assemble, formatDiagnostics } from '@bw/r42-asm';

/** Assembles a program, with "|" for a new line. Its first line is line 3. */
export function program(source, file = 'test.s') {
  const result = assemble(`.include "ioram.i"\n.include "std.i"\n${source.replaceAll('|', '\n')}`, {
    file,
  });
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  return result.object;
}

function found(result) {
  if (!result.ok) throw new Error(result.message);
  return result;
}

export const breaking = (session, place) => found(addBreakpoint(session, place)).session;
export const watching = (session, place) => found(addWatchpoint(session, place)).session;
export const peek = (session, place) =>
  readWords(session, found(addressOf(session, place)).address, 1)[0];
