import type { Computer } from '@bw/server-core';
import type { Role } from '../crew/role.ts';

/** The sappers' march, from the moment the lancer finds a computer. */
export interface Assault {
  /** The first race under attack. */
  readonly quarry: number;
  readonly posts: readonly Role[];
  /** What every sapper should be running. */
  orders: Role;
  deadline: number;
}

/** All that the champion remembers during a match. Times are cycles. */
export interface Campaign {
  readonly computer: Computer;
  /** The races whose computers it has drained. */
  readonly beaten: Set<number>;
  assault?: Assault;
  /** The computer's health on the last turn. */
  health: number;
  /** Until then, an enemy is taken to be under the computer. */
  alarmEnds: number;
  /** Until then, the lancer cannot be in the zone. */
  lancerAwayUntil: number;
  /** When a lancer at bay sets out again. */
  bayEnds: number;
  /** When the robots that an earlier bot left are given up. */
  veteransEnd?: number;
}

/** The energy for a new lancer. With less, no robot is given up for lost. */
export const FRESH_START = 700;

export function openCampaign(computer: Computer): Campaign {
  return { computer, beaten: new Set(), health: 0, alarmEnds: 0, lancerAwayUntil: 0, bayEnds: 0 };
}
