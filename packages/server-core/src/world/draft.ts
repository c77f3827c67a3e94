import type { Machine } from '@bw/r42-vm/internal';
import type { Rect } from '@bw/terrain';
import type { TerrainDraft } from '@bw/terrain/internal';
import type { WorldListener } from '../events.ts';
import type { Ruleset } from '../ruleset.ts';
import type { Agenda } from './agenda.ts';
import { placeBody } from './body.ts';
import { stopCoasting } from './coasting.ts';
import { openRobot, type Robot } from './robot.ts';
import type { Roster } from './roster.ts';
import type { ComputerState, MissileState, Mutable, RobotState } from './state.ts';
import type { Wiring } from './wiring.ts';
import type { World } from './world.ts';

/** A computer in a draft. The lists of its state are replaced, never changed, so states share them. */
export interface DraftComputer {
  readonly race: number;
  readonly state: Mutable<ComputerState>;
  readonly casing: Rect;
  readonly zone: Rect;
  /** At 0 health it acts until the last phase of the cycle, which sets this. */
  dead: boolean;
  /** The pixel of a newborn on which a robot was last found: the first to try next time. */
  blockedPixel: number;
}

/** A world opened for changes in place. It may be sealed any number of times along the way. */
export interface Draft {
  sealed: World;
  readonly rules: Ruleset;
  /** The cycle under way or, between cycles, the last one done. */
  cycle: number;
  /** The last cycle on which the processors ran. */
  executedTo: number;
  over: boolean;
  /** Set by whatever leaves the last phase something to do: harm, paralysis, suicide or a call. */
  eventful: boolean;
  readonly ground: TerrainDraft;
  /** See changes.ts. */
  readonly changedAt: Int32Array;
  readonly wiring: Wiring;
  readonly machine: Machine;
  readonly computers: readonly DraftComputer[];
  /** In order of creation, ties by race. */
  robots: Robot[];
  readonly robotsByKey: Map<number, Robot>;
  readonly roster: Roster;
  readonly toolAgenda: Agenda;
  readonly motorAgenda: Agenda;
  missiles: Mutable<MissileState>[];
  listener: WorldListener | undefined;
}

export function addRobot(draft: Draft, state: RobotState): Robot {
  const { machine, computers, wiring } = draft;
  const robot = openRobot(machine, state, computers[state.record.race], wiring.robots.length);
  wiring.robots.push(robot);
  draft.robots.push(robot);
  draft.robotsByKey.set(robot.key, robot);
  draft.roster.stale = true;
  placeBody(draft, robot);
  stopCoasting(draft, robot);
  return robot;
}
