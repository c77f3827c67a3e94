import { checkInteger, checkObject, checkOneOf } from '@private/checks';

/** The durations whose 1998 values are lost, in cycles, each from 1 to 65,535. */
export interface Timings {
  /** The factory's work for each PE that an item costs. */
  readonly factory: number;
  /** How long a transfer holds a robot. */
  readonly transfer: number;
  /** How long the arm is bare when the tool changes. */
  readonly toolChange: number;
  /** The jackhammer's work on one pixel of metal. */
  readonly dig: number;
  /** The builder's work on one pixel. */
  readonly build: number;
  /** The stun ray's work for one point of a computer's health. */
  readonly drain: number;
  /** From one launch to the next. */
  readonly reload: number;
}

/**
 * The durations of a match that sets none. They are ours.
 *
 * @group Numbers of the game
 */
export const DEFAULT_TIMINGS: Timings = {
  factory: 10,
  transfer: 42,
  toolChange: 42,
  dig: 10,
  build: 42,
  drain: 42,
  reload: 42,
};

export const MAX_TIMING = 0xffff;

export function resolveTimings(wanted: Partial<Timings>): Timings {
  const timings = { ...DEFAULT_TIMINGS };
  for (const [key, cycles] of Object.entries(checkObject('timings', wanted))) {
    const name = checkOneOf('the name of a timing', key, Object.keys(timings) as (keyof Timings)[]);
    if (cycles !== undefined)
      timings[name] = checkInteger(`timings.${name}`, cycles, 1, MAX_TIMING);
  }
  return timings;
}
