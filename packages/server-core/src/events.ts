import { checkFunction, checkObject } from '@private/checks';

/** What hurt a robot or a computer. `zone` is a waiting robot pushing at an enemy in its way. */
export type Cause = 'hammer' | 'stun' | 'blast' | 'acid' | 'zone' | 'suicide';

/** When and where something happened, and to whose robot or computer. */
export interface EventBase {
  readonly cycle: number;
  readonly race: number;
  /** The centre of the robot, computer or blast. */
  readonly x: number;
  readonly y: number;
}

/** The firing of a missile. */
export interface Launch {
  /** The robot that fired. */
  readonly id: number;
  /** That robot's centre at the time. */
  readonly x: number;
  readonly y: number;
  /** From 0 to 359. */
  readonly angle: number;
}

/** A robot was born, its missile exploded, or it called its owner. */
export interface RobotEvent extends EventBase {
  readonly type: 'born' | 'blast' | 'sos';
  readonly id: number;
  /** For a blast, where its missile came from. */
  readonly launch?: Launch;
}

/** A robot or a computer lost health, or died. */
export interface HarmEvent extends EventBase {
  readonly type: 'hit' | 'destroyed';
  readonly target: 'robot' | 'computer';
  /** The robot's id, or `undefined` for a computer. */
  readonly id: number | undefined;
  readonly cause: Cause;
  /** The race that did it, or `undefined` for acid and suicide. */
  readonly by: number | undefined;
  /** The robot that did it with its jackhammer, its stun ray or a missile. */
  readonly byId?: number;
  /** For a blast, where its missile came from. */
  readonly launch?: Launch;
  /** The points really removed; 0 in a `destroyed` event, which follows its `hit`. */
  readonly damage: number;
}

/** Something that an app can draw or narrate. */
export type WorldEvent = RobotEvent | HarmEvent;

/** Hears of each event as it happens, in order. */
export type WorldListener = (event: WorldEvent) => void;

/** For calls that run cycles. */
export interface EventOptions {
  /** Hears of each birth, hit, blast, death and SOS, in order. Default: none. */
  readonly onEvent?: WorldListener;
}

export function listenerOf(options: EventOptions): WorldListener | undefined {
  const { onEvent } = checkObject('options', options);
  return onEvent === undefined ? undefined : checkFunction('onEvent', onEvent);
}
