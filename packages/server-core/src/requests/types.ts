import type { Item } from '@bw/r42-vm';

/** What a computer can ask. `robot` is the id of one of its own robots. */
export type ComputerRequest =
  | { readonly type: 'orderItem'; readonly item: number }
  | {
      readonly type: 'readRobotMemory';
      readonly robot: number;
      readonly address: number;
      readonly count: number;
    }
  | {
      readonly type: 'writeRobotMemory';
      readonly robot: number;
      readonly address: number;
      /** Each from -32,768 to 65,535. */
      readonly words: ArrayLike<number>;
      /** Where the program goes on. Left out, or FFFFh, it goes on where it was. */
      readonly pc?: number;
    }
  | {
      readonly type: 'giveToRobot' | 'takeFromRobot';
      readonly robot: number;
      readonly item: number;
    }
  | { readonly type: 'readGameInfo' };

/** Why a request was refused. These codes are stable. */
export type FailureReason =
  | 'malformed-request'
  | 'match-over'
  | 'computer-dead'
  | 'unknown-item'
  | 'not-enough-energy'
  | 'too-many-orders'
  | 'no-ids-left'
  | 'no-such-robot'
  | 'out-of-range'
  | 'not-in-zone'
  | 'not-a-part'
  | 'too-many-transfers'
  | 'carrying-limit'
  | 'disconnected';

/** A refused request, which changed nothing. */
export interface Failure {
  readonly ok: false;
  readonly reason: FailureReason;
}

/** A request that was carried out. */
export interface Success {
  readonly ok: true;
}

/** The answer to `readRobotMemory`. */
export interface RobotMemory extends Success {
  readonly words: Uint16Array;
}

/** The answer to `readGameInfo`. The fields up to `sos` are those of 1998. */
export interface GameInfo extends Success {
  /** The cycles done. */
  readonly date: number;
  readonly health: number;
  readonly energy: number;
  /** The item being made, or else a robot that waits for room, or else `Item.None`. */
  readonly itemBuilt: Item;
  /** The newest robot, alive or not. */
  readonly lastRobotId: number | undefined;
  /** The robot whose call is the oldest. That call leaves the queue. */
  readonly sos: number | undefined;
  readonly race: number;
  readonly players: number;
  /** The cycle on which time is up. */
  readonly cycles: number;
  readonly width: number;
  readonly height: number;
  /** Open orders, the nearest to delivery first. */
  readonly orders: readonly Item[];
  /** How many of each part are in stock, by item id. */
  readonly stock: readonly number[];
}

/** The answer to a kind of request; with no kind given, to any. */
export type ComputerResponse<Asked extends ComputerRequest = ComputerRequest> =
  | Failure
  | (Asked extends { type: 'readGameInfo' }
      ? GameInfo
      : Asked extends { type: 'readRobotMemory' }
        ? RobotMemory
        : Success);

/** The `pc` that leaves a program where it is. */
export const KEEP_PC = 0xffff;

export function fail(reason: FailureReason): Failure {
  return { ok: false, reason };
}
