import { readThroughBus, writeThroughBus } from './bus.ts';
import { FIRST_IN_PARENTHESES, INDIRECT, INSTRUCTION_FORMS, Opcode } from './instructions.ts';
import { Memory } from './layout.ts';
import {
  LONGEST_INSTRUCTION,
  type Machine,
  type Processor,
  remap,
  restorePageTable,
} from './machine.ts';

const SECOND_IN_PARENTHESES = FIRST_IN_PARENTHESES << 1;
const LAST_WHOLE_FETCH = Memory.PageWords - LONGEST_INSTRUCTION;

/** For each first word, how many operands follow. `reset` and invalid words have none. */
const OPERAND_COUNTS: Uint8Array = new Uint8Array(Memory.Words);
for (const { word, modes } of INSTRUCTION_FORMS) OPERAND_COUNTS[word] = modes.length;

/** Gathers at the start of the arena an instruction that cannot be read in place. */
function stage(machine: Machine, processor: Processor, pc: number): number {
  const { words } = machine;
  words[0] = readThroughBus(machine, processor, pc);
  for (let i = 1; i <= OPERAND_COUNTS[words[0]]; i++) {
    words[i] = readThroughBus(machine, processor, (pc + i) & 0xffff);
  }
  return 0;
}

/** Whether the processor only resets, again and again, until the host steps in. */
export function isStuck(machine: Machine, processor: Processor): boolean {
  const { words } = machine;
  const atStart = words[processor.controls] === 0 && processor.lastRemapped < 0;
  return atStart && processor.wait === 0 && OPERAND_COUNTS[words[processor.ram[0]]] === 0;
}

/**
 * The one interpreter: runs each processor in turn for `cycles`, which must fit 30 bits. A lone
 * processor gets many cycles and a world gets one, so neither pays for a call per instruction.
 * Reads are written out in place because a helper would load the arena again each time.
 */
export function execute(machine: Machine, processors: readonly Processor[], cycles: number): void {
  const { words, tables } = machine;
  for (let index = 0; index < processors.length; index++) {
    const processor = processors[index];
    const { table, controls } = processor;
    let left = cycles - processor.wait;
    let pc = words[controls];

    for (; left > 0; left--) {
      let page = tables[table + (pc >> 8)];
      const inPlace = page > 0 && (pc & 0xff) <= LAST_WHOLE_FETCH;
      const at = inPlace ? page + (pc & 0xff) : stage(machine, processor, pc);
      const first = words[at];
      const operands = OPERAND_COUNTS[first];
      const opcode = first & 0xff;

      if (operands === 0) {
        restorePageTable(machine, processor);
        words[controls] = pc = 0;
        if (OPERAND_COUNTS[words[processor.ram[0]]] === 0) left = 1;
        continue;
      }
      words[controls] = pc = (pc + 1 + operands) & 0xffff;

      let a = words[at + 1];
      if (first & FIRST_IN_PARENTHESES) {
        page = tables[table + (a >> 8)];
        a = page > 0 ? words[page + (a & 0xff)] : readThroughBus(machine, processor, a) | 0;
      }
      if (operands === 1) {
        if (opcode === Opcode.config) remap(machine, processor, a);
        else if (a > 1) left -= a - 1;
        continue;
      }

      let b = words[at + 2];
      let target = b;
      if (operands === 3) {
        target = words[at + 3];
        if (first & SECOND_IN_PARENTHESES) {
          page = tables[table + (b >> 8)];
          b = page > 0 ? words[page + (b & 0xff)] : readThroughBus(machine, processor, b) | 0;
        }
      }
      if (first & INDIRECT) {
        page = tables[table + (target >> 8)];
        target =
          page > 0 ? words[page + (target & 0xff)] : readThroughBus(machine, processor, target) | 0;
      }

      switch (opcode) {
        case Opcode.jnz:
          if (a !== 0) words[controls] = pc = target;
          continue;
        case Opcode.add:
          a += b;
          break;
        case Opcode.move:
          break;
        case Opcode.sub:
          a -= b;
          break;
        case Opcode.and:
          a &= b;
          break;
        case Opcode.movenz:
          if (a === 0) continue;
          a = b;
          break;
        case Opcode.or:
          a |= b;
          break;
        case Opcode.xor:
          a ^= b;
          break;
      }

      page = tables[table + (target >> 8)];
      if (page > 0) words[page + (target & 0xff)] = a;
      else writeThroughBus(machine, processor, target, a);
      // Only the first word of a page can be the PC.
      if ((target & 0xff) === 0) pc = words[controls];
    }
    processor.wait = 0 - left;
  }
}
