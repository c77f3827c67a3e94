/**
 * A debugger for R42 programs that runs both ways, on a lone program or on any robot of a replay.
 *
 * @module
 */
export {
  addBreakpoint,
  addWatchpoint,
  type BreakpointResult,
  removeBreakpoint,
} from './breakpoints.ts';
export { debugProgram, type ProgramOptions } from './debug-program.ts';
export { debugReplay, listLives, type ReplayOptions, type RobotLife } from './debug-replay.ts';
export { describeHarm, explainReset } from './explain.ts';
export { type Instruction, instructionAt, nameOf, readWords, type SourceLine } from './inspect.ts';
export {
  goToCycle,
  type ResumeOptions,
  resume,
  resumeBack,
  type StepOptions,
  step,
  stepBack,
} from './moves.ts';
export { addressOf, type Place, type PlaceFailure } from './places.ts';
export type {
  Breakpoint,
  HostWrite,
  LoadedProgram,
  Reset,
  ResetReason,
  RobotStatus,
  Session,
  Stop,
  Wound,
} from './session.ts';
