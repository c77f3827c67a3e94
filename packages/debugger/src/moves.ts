import { checkBoolean, checkInteger, checkObject, checkOneOf } from '@private/checks';
import type { Player } from './player.ts';
import { addressesOf, programAt, startsLine } from './programs.ts';
import {
  type Breakpoint,
  checkSession,
  type LoadedProgram,
  type Session,
  type Stop,
  type Target,
} from './session.ts';
import { jump, type StopCondition, searchBack, searchForward } from './travel.ts';

/** The options of {@link step} and {@link stepBack}. */
export interface StepOptions {
  /** How many steps to take. Default: 1. */
  readonly count?: number;
  /** A step by source `line` passes over a whole macro. Default: `instruction`. */
  readonly by?: 'instruction' | 'line';
}

/** The options of {@link resume} and {@link resumeBack}. */
export interface ResumeOptions {
  /** Whether to stop after a reset that is not a `reset` of the source. Default: `true`. */
  readonly resets?: boolean;
}

const ARRIVED: Stop = { reason: 'arrived' };

function isInsideLine({ history: { loaded }, pc }: Player): boolean {
  const program = programAt(loaded, pc);
  return program !== undefined && !startsLine(program.object, pc - program.address);
}

function stepsOf(options: StepOptions): [StopCondition, number] {
  const { count = 1, by = 'instruction' } = checkObject('options', options);
  const byLine = checkOneOf('by', by, ['instruction', 'line']) === 'line';
  const condition: StopCondition = (player) => () =>
    player.status === 'ready' && !(byLine && isInsideLine(player)) ? ARRIVED : undefined;
  return [condition, checkInteger('count', count, 1)];
}

/** Gives the addresses of targets, and works them out again only when the programs change. */
function following(player: Player, targets: readonly Target[]): () => readonly number[] {
  let loaded: readonly LoadedProgram[] | undefined;
  let addresses: readonly number[] = [];
  return () => {
    if (loaded !== player.history.loaded) {
      loaded = player.history.loaded;
      addresses = addressesOf(targets, loaded);
    }
    return addresses;
  };
}

function breakAt(breakpoint: Breakpoint, targets: readonly Target[]): StopCondition {
  return (player) => {
    const addresses = following(player, targets);
    return () =>
      addresses().includes(player.pc) && player.status === 'ready'
        ? { reason: 'breakpoint', breakpoint }
        : undefined;
  };
}

function watch(breakpoint: Breakpoint, targets: readonly Target[]): StopCondition {
  return (player) => {
    const addresses = following(player, targets);
    const read = (): number | undefined =>
      addresses().length > 0 ? player.read(addresses()[0]) : undefined;
    let after = read();
    return () => {
      const before = after;
      after = read();
      if (before === after || before === undefined || after === undefined) return undefined;
      return { reason: 'watchpoint', breakpoint, before, after };
    };
  };
}

const FAULTY_RESETS: StopCondition =
  ({ history, draft }) =>
  () =>
    history.lastReset?.cycle === draft.cycle && history.lastReset.reason !== 'explicit'
      ? { reason: 'reset' }
      : undefined;

function stopsOf(session: Session, options: ResumeOptions): StopCondition {
  const { breakpoints, internal } = checkSession(session);
  const { resets = true } = checkObject('options', options);
  const conditions = breakpoints.map((each, i) =>
    (each.kind === 'break' ? breakAt : watch)(each, internal.targets[i]),
  );
  if (checkBoolean('resets', resets)) conditions.unshift(FAULTY_RESETS);
  return (player) => {
    const looks = conditions.map((condition) => condition(player));
    return () => {
      let first: Stop | undefined;
      // Every one is asked, since a watchpoint must see each cycle.
      for (const look of looks) {
        const stop = look();
        first ??= stop;
      }
      return first;
    };
  };
}

/**
 * Runs until the next instruction is about to start, through any `nop` or paralysis.
 *
 * It passes over breakpoints.
 *
 * @group Move
 * @throws A `TypeError` or `RangeError` that names the argument at fault.
 * @example
 * ```ts
 * import { debugProgram, step } from '@bw/debugger';
 * import { assemble } from '@bw/r42-asm';
 *
 * const result = assemble('loop: add (count), 1, (count)\n jnz 1, loop\ncount: .word 0');
 * if (!result.ok) throw new Error(result.diagnostics[0].message);
 * const session = debugProgram(result.object);
 * console.log(step(session, { count: 3, by: 'line' }).cycle); // 3
 * ```
 */
export function step(session: Session, options: StepOptions = {}): Session {
  return searchForward(checkSession(session), ...stepsOf(options));
}

/**
 * Undoes {@link step}: the whole world goes back.
 *
 * @group Move
 * @throws A `TypeError` or `RangeError` that names the argument at fault.
 * @example
 * ```ts
 * import { debugProgram, step, stepBack } from '@bw/debugger';
 * import { assemble } from '@bw/r42-asm';
 *
 * const result = assemble('loop: add (count), 1, (count)\n jnz 1, loop\ncount: .word 0');
 * if (!result.ok) throw new Error(result.diagnostics[0].message);
 * console.log(stepBack(step(debugProgram(result.object), { count: 3 })).cycle); // 2
 * ```
 */
export function stepBack(session: Session, options: StepOptions = {}): Session {
  return searchBack(checkSession(session), ...stepsOf(options));
}

/**
 * Runs until a breakpoint, a watchpoint, a reset that looks like a fault, the robot's death or the end.
 *
 * `stop` says which it was.
 *
 * @group Move
 * @throws A `TypeError` or `RangeError` that names the argument at fault.
 * @example
 * ```ts
 * import { debugProgram, resume } from '@bw/debugger';
 * import { assemble } from '@bw/r42-asm';
 *
 * const result = assemble('move 1, (100)');
 * if (!result.ok) throw new Error(result.diagnostics[0].message);
 * const session = debugProgram(result.object);
 * console.log(resume(session).stop.reason); // reset
 * ```
 */
export function resume(session: Session, options: ResumeOptions = {}): Session {
  return searchForward(session, stopsOf(session, options), 1);
}

/**
 * Goes back to the latest cycle on which {@link resume} would have stopped, or else to the start.
 *
 * @group Move
 * @throws A `TypeError` or `RangeError` that names the argument at fault.
 * @example
 * ```ts
 * import { debugProgram, resumeBack, step } from '@bw/debugger';
 * import { assemble } from '@bw/r42-asm';
 *
 * const result = assemble('loop: add (count), 1, (count)\n jnz 1, loop\ncount: .word 0');
 * if (!result.ok) throw new Error(result.diagnostics[0].message);
 * console.log(resumeBack(step(debugProgram(result.object))).stop.reason); // start
 * ```
 */
export function resumeBack(session: Session, options: ResumeOptions = {}): Session {
  return searchBack(session, stopsOf(session, options), 1);
}

/**
 * Goes to a cycle, forward or back, or as near to it as the robot's life allows.
 *
 * It passes over breakpoints.
 *
 * @group Move
 * @throws A `TypeError` or `RangeError` that names the argument at fault.
 * @example
 * ```ts
 * import { debugProgram, goToCycle } from '@bw/debugger';
 * import { assemble } from '@bw/r42-asm';
 *
 * const result = assemble('loop: add (count), 1, (count)\n jnz 1, loop\ncount: .word 0');
 * if (!result.ok) throw new Error(result.diagnostics[0].message);
 * const session = debugProgram(result.object);
 * console.log(goToCycle(session, 2000).cycle); // 2000
 * ```
 */
export function goToCycle(session: Session, cycle: number): Session {
  return jump(checkSession(session), checkInteger('cycle', cycle, 0));
}
