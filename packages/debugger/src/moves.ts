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
import { jump, type Lookout, searchBack, searchForward } from './travel.ts';

/** The options of {@link step} and {@link stepBack}. */
export interface StepOptions {
  /** How many steps to take. Default 1. */
  readonly count?: number;
  /** By `instruction`, the default, or by source `line`, which passes over a whole macro. */
  readonly by?: 'instruction' | 'line';
}

/** The options of {@link resume} and {@link resumeBack}. */
export interface ResumeOptions {
  /** Whether to stop after a reset that is not a `reset` of the source. Default `true`. */
  readonly resets?: boolean;
}

const ARRIVED: Stop = { reason: 'arrived' };

function isInsideLine({ notes: { loaded }, pc }: Player): boolean {
  const program = programAt(loaded, pc);
  return program !== undefined && !startsLine(program.object, pc - program.address);
}

function stepsOf(options: StepOptions): [Lookout, number] {
  const { count = 1, by = 'instruction' } = checkObject('options', options);
  const byLine = checkOneOf('by', by, ['instruction', 'line']) === 'line';
  const lookout: Lookout = (player) => () =>
    player.status === 'ready' && !(byLine && isInsideLine(player)) ? ARRIVED : undefined;
  return [lookout, checkInteger('count', count, 1)];
}

/** Gives the addresses of targets, and works them out again only when the programs change. */
function following(player: Player, targets: readonly Target[]): () => readonly number[] {
  let loaded: readonly LoadedProgram[] | undefined;
  let addresses: readonly number[] = [];
  return () => {
    if (loaded !== player.notes.loaded) {
      loaded = player.notes.loaded;
      addresses = addressesOf(targets, loaded);
    }
    return addresses;
  };
}

function breakAt(breakpoint: Breakpoint, targets: readonly Target[]): Lookout {
  return (player) => {
    const addresses = following(player, targets);
    return () =>
      addresses().includes(player.pc) && player.status === 'ready'
        ? { reason: 'breakpoint', breakpoint }
        : undefined;
  };
}

function watch(breakpoint: Breakpoint, targets: readonly Target[]): Lookout {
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

const FAULTY_RESETS: Lookout =
  ({ notes, draft }) =>
  () =>
    notes.lastReset?.cycle === draft.cycle && notes.lastReset.reason !== 'explicit'
      ? { reason: 'reset' }
      : undefined;

function stopsOf(session: Session, options: ResumeOptions): Lookout {
  const { breakpoints, internal } = checkSession(session);
  const { resets = true } = checkObject('options', options);
  const lookouts = breakpoints.map((each, i) =>
    (each.kind === 'break' ? breakAt : watch)(each, internal.targets[i]),
  );
  if (checkBoolean('resets', resets)) lookouts.unshift(FAULTY_RESETS);
  return (player) => {
    const looks = lookouts.map((lookout) => lookout(player));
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
 * Runs until the next instruction is about to start, through any `nop` or paralysis. It passes over
 * breakpoints.
 *
 * @example
 * ```ts
 * session = step(session, { count: 3, by: 'line' });
 * ```
 */
export function step(session: Session, options: StepOptions = {}): Session {
  return searchForward(checkSession(session), ...stepsOf(options));
}

/** Undoes {@link step}: the whole world goes back. */
export function stepBack(session: Session, options: StepOptions = {}): Session {
  return searchBack(checkSession(session), ...stepsOf(options));
}

/**
 * Runs until a breakpoint, a watchpoint, a reset that looks like a fault, the robot's death or the
 * end. `stop` says which it was.
 *
 * @example
 * ```ts
 * session = resume(session);
 * if (session.stop.reason === 'reset') console.log(explainReset(session));
 * ```
 */
export function resume(session: Session, options: ResumeOptions = {}): Session {
  return searchForward(session, stopsOf(session, options), 1);
}

/** Goes back to the latest cycle on which {@link resume} would have stopped, or else to the start. */
export function resumeBack(session: Session, options: ResumeOptions = {}): Session {
  return searchBack(session, stopsOf(session, options), 1);
}

/**
 * Goes to a cycle, forward or back, or as near to it as the robot's life allows. It passes over
 * breakpoints.
 *
 * @example
 * ```ts
 * session = goToCycle(session, 200_000);
 * ```
 */
export function goToCycle(session: Session, cycle: number): Session {
  return jump(checkSession(session), checkInteger('cycle', cycle, 0));
}
