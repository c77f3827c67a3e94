import { type Machine, openMachine, rebuildList } from '@bw/r42-vm/internal';
import type { Rect } from '@bw/terrain';
import {
  computerRect,
  openTerrain,
  sealTerrain,
  type TerrainDraft,
  zoneRect,
} from '@bw/terrain/internal';
import type { EventListener } from '../events.ts';
import { markMissiles } from '../phases/missiles.ts';
import { readSensor } from '../sensors.ts';
import type { Timings } from '../timings.ts';
import { placeBody } from './body.ts';
import { openRobot, type Robot, sealRobot } from './robot.ts';
import { countSleep, emptyRoster, type Roster } from './roster.ts';
import {
  type ComputerState,
  keepIfSame,
  type MissileState,
  type Mutable,
  type RobotState,
} from './state.ts';
import { checkWorld, type World } from './world.ts';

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
  readonly timings: Timings;
  /** The cycle under way or, between cycles, the last one done. */
  cycle: number;
  /** The last cycle on which the processors ran. */
  executedTo: number;
  over: boolean;
  readonly ground: TerrainDraft;
  readonly machine: Machine;
  readonly computers: readonly DraftComputer[];
  /** In order of creation, ties by race. */
  robots: Robot[];
  readonly robotsByKey: Map<number, Robot>;
  readonly roster: Roster;
  missiles: Mutable<MissileState>[];
  listener: EventListener | undefined;
}

export function addRobot(draft: Draft, state: RobotState): Robot {
  const robot = openRobot(draft.machine, state, draft.computers[state.record.race]);
  draft.robots.push(robot);
  draft.robotsByKey.set(robot.key, robot);
  draft.roster.stale = true;
  placeBody(draft, robot);
  return robot;
}

export function openWorld(world: World, listener?: EventListener): Draft {
  const { computers, robots, missiles } = checkWorld(world).internal;
  const draft: Draft = {
    sealed: world,
    timings: world.timings,
    cycle: world.cycle,
    executedTo: world.cycle,
    over: world.over,
    ground: openTerrain(world.terrain),
    machine: openMachine(
      {
        readSensor: ({ tag }, address) =>
          readSensor(draft, draft.robotsByKey.get(tag) as Robot, address),
        spy: undefined,
      },
      robots.map(({ processor }) => processor),
    ),
    computers: computers.map((state, race) => ({
      race,
      state: { ...state },
      casing: computerRect(world.terrain.sites[race]),
      zone: zoneRect(world.terrain.sites[race]),
      dead: state.health === 0,
      blockedPixel: 0,
    })),
    robots: [],
    robotsByKey: new Map(),
    roster: emptyRoster(),
    missiles: missiles.map((missile) => ({ ...missile })),
    listener,
  };
  for (const state of robots) addRobot(draft, state);
  markMissiles(draft, true);
  return draft;
}

/** The world as it stands between two cycles, sharing all that did not change since the last seal. */
export function sealWorld(draft: Draft): World {
  const before = draft.sealed.internal;
  for (const robot of draft.robots) countSleep(draft, robot);
  const internal = keepIfSame(before, {
    computers: rebuildList(before.computers, draft.computers.length, (race) =>
      keepIfSame(before.computers[race], { ...draft.computers[race].state }),
    ),
    robots: rebuildList(before.robots, draft.robots.length, (i) =>
      sealRobot(draft.machine, draft.robots[i]),
    ),
    missiles: rebuildList(before.missiles, draft.missiles.length, (i) => ({
      ...draft.missiles[i],
    })),
  });
  const { cycle, over } = draft;
  draft.sealed = keepIfSame(draft.sealed, {
    ...draft.sealed,
    cycle,
    over,
    terrain: sealTerrain(draft.ground),
    internal,
  });
  return draft.sealed;
}
