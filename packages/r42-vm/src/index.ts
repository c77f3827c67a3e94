/**
 * The R42, the processor of Bubble World's robots, as pure functions.
 *
 * @module
 */

export { type Cpu, type CpuOptions, createCpu } from './cpu.ts';
export {
  decodeInstruction,
  INSTRUCTION_FORMS,
  type InstructionForm,
  type Mnemonic,
  OPERAND_ROLES,
  Opcode,
  type OperandMode,
  type OperandRole,
} from './instructions.ts';
export { IORAM_SYMBOLS } from './ioram.ts';
export { Io, Item, Matter, Memory } from './layout.ts';
export { readMemory, readPageTable, writeMemory } from './memory.ts';
export { type IoAccess, type IoOptions, type IoStop, run, runUntilIo } from './run.ts';
