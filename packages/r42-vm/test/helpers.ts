import { assemble, formatDiagnostics, link } from '@bw/r42-asm';
import { createCpu, readMemory, writeMemory } from '@bw/r42-vm';

/** Assembles a program, with "|" for a new line, and loads it at `at` with the PC on it. */
export function load(source, { sticks = 1, at = 0 } = {}) {
  const result = assemble(`.include "ioram.i"\n.include "std.i"\n${source.replaceAll('|', '\n')}`);
  if (!result.ok) throw new Error(formatDiagnostics(result.diagnostics));
  const cpu = writeMemory(createCpu({ sticks }), at, link(result.object, at));
  return writeMemory(cpu, 0xfe00, [at]);
}

export const peek = (cpu, address) => readMemory(cpu, address, 1)[0];
