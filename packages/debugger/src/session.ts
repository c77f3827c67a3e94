import type { R42Object } from '@bw/r42-asm';
import type { Cpu } from '@bw/r42-vm';
import type { Cause, HarmEvent, Replay, World } from '@bw/server-core';
import type { Bookmark } from '@bw/server-core/internal';
import { checkState, throwBadArgument } from '@private/checks';

/** A program, and where it lies in the robot's memory. */
export interface LoadedProgram {
  readonly object: R42Object;
  readonly address: number;
}

/**
 * Why a processor reset. A zero word is the `reset` instruction, so it takes the program's source to
 * tell `explicit` from `ran-off`; without it the reason is `zero-word`.
 */
export type ResetReason = 'explicit' | 'ran-off' | 'zero-word' | 'invalid-word' | 'no-stick';

/** A reset of the robot's processor. */
export interface Reset {
  readonly cycle: number;
  readonly reason: ResetReason;
  /** Where the PC was, and the word found there. */
  readonly address: number;
  readonly word: number;
  /** The address of the instruction that ran just before, if one did. */
  readonly after: number | undefined;
}

/** A write to the robot's memory by its computer. */
export interface HostWrite {
  readonly cycle: number;
  readonly address: number;
  readonly count: number;
  /** Where it sent the program, if it did. */
  readonly pc: number | undefined;
}

/** All the health that a robot has lost to one cause and one race. */
export interface Wound {
  readonly cause: Cause;
  readonly by: number | undefined;
  readonly damage: number;
  readonly firstCycle: number;
  readonly lastCycle: number;
}

/** A place at which to stop: before its instruction runs, or after its word changes. */
export interface Breakpoint {
  /** From 1. */
  readonly id: number;
  readonly kind: 'break' | 'watch';
  /** Such as `loop`, `miner.s:12` or `0x0040`. */
  readonly place: string;
}

/** Why the last move ended. `start` and `end` are those of the robot's life in the session. */
export type Stop =
  | { readonly reason: 'start' | 'end' | 'arrived' | 'reset' | 'death' }
  | { readonly reason: 'breakpoint'; readonly breakpoint: Breakpoint }
  | {
      readonly reason: 'watchpoint';
      readonly breakpoint: Breakpoint;
      readonly before: number;
      readonly after: number;
    };

/**
 * What the robot's processor will do on the next cycle. Only when it is `ready` does it run an
 * instruction. It is `waiting` during a `nop`, `unprogrammed` while its computer leaves it on a 0 at
 * address 0, and `orphaned` once its computer is dead.
 */
export type RobotStatus = 'ready' | 'waiting' | 'paralysed' | 'unprogrammed' | 'orphaned' | 'dead';

/** An address, or an offset into a program wherever that is loaded. */
export interface Target {
  readonly object: R42Object | undefined;
  readonly offset: number;
}

/** What has been learnt by watching the robot up to some cycle. */
export interface History {
  loaded: readonly LoadedProgram[];
  /** The address of the last instruction, unless a reset or the host has moved the PC since. */
  previous: number | undefined;
  lastReset: Reset | undefined;
  lastWrite: HostWrite | undefined;
  hits: readonly HarmEvent[];
  death: HarmEvent | undefined;
}

export const BLANK_HISTORY: Readonly<History> = {
  loaded: [],
  previous: undefined,
  lastReset: undefined,
  lastWrite: undefined,
  hits: [],
  death: undefined,
};

/** A point from which the session can be played on. */
export interface Checkpoint extends Bookmark {
  readonly history: Readonly<History>;
}

/** What is being debugged. */
export interface Subject {
  readonly replay: Replay | undefined;
  readonly race: number;
  readonly id: number;
  readonly lastCycle: number;
  /** The programs that the robot holds at some time. */
  readonly objects: readonly R42Object[];
}

/** Not part of the API. */
export interface SessionStore {
  readonly subject: Subject;
  readonly here: Checkpoint;
  /** By cycle, from the first. Going back means playing on from one of these. */
  readonly checkpoints: readonly Checkpoint[];
  /** Those of each breakpoint, in the same order. */
  readonly targets: readonly (readonly Target[])[];
  readonly lastBreakpointId: number;
}

/** One robot between two cycles. It never changes: each move gives a new session. */
export interface Session {
  readonly race: number;
  readonly id: number;
  /** The cycles done. */
  readonly cycle: number;
  /** The session's bounds. A lone program's robot may die before the last. */
  readonly firstCycle: number;
  readonly lastCycle: number;
  /** The whole world at this cycle, for drawing. */
  readonly world: World;
  /** The robot's processor with its sensors as they read now, or as they were when it died. */
  readonly cpu: Cpu;
  readonly status: RobotStatus;
  readonly stop: Stop;
  /** The known programs that are in its memory. */
  readonly loaded: readonly LoadedProgram[];
  /** The latest reset up to this cycle. */
  readonly lastReset: Reset | undefined;
  /** Its computer's latest write up to this cycle. */
  readonly lastWrite: HostWrite | undefined;
  /** What has hurt it up to this cycle. */
  readonly wounds: readonly Wound[];
  /** The same, blow by blow. Each says which robot struck, and a missile's where it was fired. */
  readonly hits: readonly HarmEvent[];
  /** The event that destroyed it, once it is dead. */
  readonly death: HarmEvent | undefined;
  readonly breakpoints: readonly Breakpoint[];
  /** @internal */
  readonly internal: SessionStore;
}

export function checkSession(session: Session): Session {
  const allowed = 'a session from debugProgram or debugReplay';
  const { replay, objects } = checkState('session', session, 'checkpoints', allowed).internal
    .subject;
  // JSON turns a typed array into a plain object, and a session always has one of these.
  if (ArrayBuffer.isView(replay ? replay.internal.log : objects[0].words)) return session;
  const instead =
    'opened again from what encodeReplay or encodeObject wrote, since JSON cannot hold it';
  return throwBadArgument(TypeError, 'session', instead, session);
}
