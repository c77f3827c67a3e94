import { readMapped, writeMapped } from './bus.ts';
import { FIRST_IN_PARENTHESES, INDIRECT, INSTRUCTION_FORMS, Opcode } from './instructions.ts';
import { Memory } from './layout.ts';
import {
  LONGEST_INSTRUCTION,
  type Machine,
  type Processor,
  remap,
  restorePageTable,
  shownStick,
} from './machine.ts';

const { add, sub, and, or, xor, jnz, config } = Opcode;
const READ_A = FIRST_IN_PARENTHESES;
const READ_B = FIRST_IN_PARENTHESES << 1;
const READ_TARGET = INDIRECT;

/** For each first word, how many operands follow. `reset` and invalid words have none. */
const OPERAND_COUNTS: Uint8Array = new Uint8Array(Memory.Words);
for (const { word, modes } of INSTRUCTION_FORMS) OPERAND_COUNTS[word] = modes.length;

/** Finds an instruction through the page table. One that is not whole in a stick is copied to 0. */
function locate(machine: Machine, processor: Processor, pc: number): number {
  const stick = shownStick(machine, processor, pc >> 8);
  if (stick < processor.sticks && (pc & 0xff) + LONGEST_INSTRUCTION <= Memory.PageWords) {
    return processor.ram + (stick << 8) + (pc & 0xff);
  }
  const { words } = machine;
  words[0] = readMapped(machine, processor, pc);
  for (let i = 1; i <= OPERAND_COUNTS[words[0]]; i++) {
    words[i] = readMapped(machine, processor, (pc + i) & 0xffff);
  }
  return 0;
}

/** Whether the processor only resets, again and again, until the host steps in. */
export function isStuck({ words }: Machine, { ram, pc, lastRemapped, wait }: Processor): boolean {
  return OPERAND_COUNTS[words[ram]] === 0 && pc === 0 && lastRemapped < 0 && wait === 0;
}

/**
 * The one interpreter: runs each processor in turn for `cycles`, which must fit 30 bits. A lone
 * processor gets many cycles and a world gets one, so neither pays for a call per instruction.
 *
 * Each length has its own branch, which adds a literal to the PC: the host can then start on the next
 * instruction without waiting for this one's words to load. Each `| 0` spares an overflow test.
 */
export function execute(machine: Machine, processors: readonly Processor[], cycles: number): void {
  const { words } = machine;
  for (let index = 0; index < processors.length; index++) {
    const processor = processors[index];
    let left = (cycles - processor.wait) | 0;
    if (left <= 0) {
      processor.wait -= cycles;
      continue;
    }
    const ram = processor.ram | 0;
    let plain = processor.plain | 0;
    let pc = processor.pc & 0xffff;

    for (; left > 0; left--) {
      const at =
        pc + LONGEST_INSTRUCTION <= plain ? (ram + pc) | 0 : locate(machine, processor, pc) | 0;
      const first = words[at];
      const operands = OPERAND_COUNTS[first];
      const opcode = first & 0xff;
      let a = words[(at + 1) | 0];
      let target: number;

      if (operands === 3) {
        let b = words[(at + 2) | 0];
        target = words[(at + 3) | 0];
        processor.pc = pc = (pc + 4) & 0xffff;
        if (first & READ_A)
          a = a < plain ? words[(ram + a) | 0] : readMapped(machine, processor, a) | 0;
        if (first & READ_B)
          b = b < plain ? words[(ram + b) | 0] : readMapped(machine, processor, b) | 0;
        if (first & READ_TARGET) target = readMapped(machine, processor, target) | 0;
        if (opcode === add) a += b;
        else if (opcode === sub) a -= b;
        else if (opcode === and) a &= b;
        else if (opcode === xor) a ^= b;
        else if (opcode === or) a |= b;
        else if (a !== 0) a = b;
        else continue;
      } else if (operands === 2) {
        target = words[(at + 2) | 0];
        processor.pc = pc = (pc + 3) & 0xffff;
        if (first & READ_A)
          a = a < plain ? words[(ram + a) | 0] : readMapped(machine, processor, a) | 0;
        if (first & READ_TARGET) target = readMapped(machine, processor, target) | 0;
        if (opcode === jnz) {
          if (a !== 0) processor.pc = pc = target;
          continue;
        }
      } else if (operands === 1) {
        processor.pc = pc = (pc + 2) & 0xffff;
        if (first & READ_A) a = readMapped(machine, processor, a) | 0;
        if (opcode === config) {
          remap(machine, processor, a);
          plain = processor.plain | 0;
        } else if (a > 1) left -= a - 1;
        continue;
      } else {
        machine.devices.onReset?.(machine, processor, pc, first);
        restorePageTable(machine, processor);
        plain = processor.plain | 0;
        processor.pc = pc = 0;
        if (OPERAND_COUNTS[words[ram]] === 0) left = 1;
        continue;
      }

      if (target < plain) {
        words[(ram + target) | 0] = a;
      } else {
        writeMapped(machine, processor, target, a);
        pc = processor.pc & 0xffff;
      }
    }
    processor.wait = 0 - left;
  }
}
