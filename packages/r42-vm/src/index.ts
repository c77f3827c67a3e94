/**
 * The R42, the processor of Bubble World's robots, as pure functions.
 *
 * @module
 */
export { IORAM_SYMBOLS } from './constants.ts';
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
export { Io, Item, Matter, Memory } from './layout.ts';
export { readMemory, readPageTable, writeMemory } from './memory.ts';
export { type IoAccess, type IoOptions, type IoStop, run, runUntilIo } from './run.ts';
