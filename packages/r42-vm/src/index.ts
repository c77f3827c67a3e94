export { IORAM_SYMBOLS } from './constants.ts';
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
