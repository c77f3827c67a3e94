import { disassembleInstruction } from '@bw/r42-asm';
import { type Cpu, Memory, readMemory, readPageTable } from '@bw/r42-vm';

const LINES_BEFORE = 4;
const LINES_AFTER = 5;
const LONGEST_INSTRUCTION = 4;
/** Twice what the lines before can take, so that decoding has room to fall into step. */
const WORDS_BEFORE = 2 * LINES_BEFORE * LONGEST_INSTRUCTION;
const WORDS_AFTER = (1 + LINES_AFTER) * LONGEST_INSTRUCTION;

export const LISTING_LINES: number = LINES_BEFORE + 1 + LINES_AFTER;

export interface Line {
  readonly address: number;
  readonly text: string;
  readonly isInstruction: boolean;
}

/** Words as the program sees them, through its page table. */
function readMapped(cpu: Cpu, from: number, to: number): number[] {
  const sticks = readPageTable(cpu);
  return Array.from({ length: to - from }, (_, i) => {
    const stick = sticks[Math.floor((from + i) / Memory.PageWords)];
    return readMemory(cpu, stick * Memory.PageWords + ((from + i) % Memory.PageWords), 1)[0];
  });
}

function decode(words: readonly number[], address: number): Line[] {
  const lines: Line[] = [];
  for (let index = 0; index < words.length; ) {
    const { text, size, form } = disassembleInstruction(words, index);
    lines.push({ address: address + index, text, isInstruction: form !== undefined });
    index += size;
  }
  return lines;
}

/**
 * The code round PC. Instructions differ in length, so those before it are a guess: the reading that
 * starts earliest among those that end on PC with a whole instruction.
 */
export function listAroundPc(cpu: Cpu): Line[] {
  const first = Math.max(0, cpu.pc - WORDS_BEFORE);
  const words = readMapped(cpu, first, cpu.pc);
  const readings = words.map((_, skipped) => decode(words.slice(skipped), first + skipped));
  const before = readings.find((lines) => lines.at(-1)?.isInstruction) ?? readings[0] ?? [];
  const after = decode(
    readMapped(cpu, cpu.pc, Math.min(Memory.Words, cpu.pc + WORDS_AFTER)),
    cpu.pc,
  );
  return [...before.slice(-LINES_BEFORE), ...after.slice(0, 1 + LINES_AFTER)];
}
