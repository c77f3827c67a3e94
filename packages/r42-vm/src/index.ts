/**
 * The R42, the processor of Bubble World's robots, as pure functions.
 *
 * @module
 */

export type { DecodeFailure, DecodeReason } from '@private/bytes';
export { type Cpu, type CpuOptions, createCpu } from './cpu.ts';
export { type DecodedCpu, decodeCpu, encodeCpu } from './cpu-file.ts';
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
export {
  type CpuReset,
  type IoAccess,
  type IoOptions,
  type IoStop,
  type ResetCause,
  run,
  runUntilIo,
} from './run.ts';
