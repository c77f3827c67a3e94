import { openMachine, rebuildList } from '@bw/r42-vm/internal';
import { computerRect, openTerrain, sealTerrain, zoneRect } from '@bw/terrain/internal';
import type { WorldListener } from '../events.ts';
import { markMissiles } from '../phases/missiles.ts';
import { ROBOT_IDS } from '../rules.ts';
import { rulesetOf } from '../ruleset.ts';
import { openAgenda } from './agenda.ts';
import { openChanges } from './changes.ts';
import { catchUpMotor, catchUpTool } from './coasting.ts';
import { addRobot, type Draft } from './draft.ts';
import { sealRobot } from './robot.ts';
import { countSleep, emptyRoster } from './roster.ts';
import { keepIfSame } from './state.ts';
import { Wiring } from './wiring.ts';
import { checkWorld, type World } from './world.ts';

/** About how many tiles a robot covers or looks across in a short while. */
const TILES_PER_ROBOT = 8;

export function openWorld(world: World, listener?: WorldListener): Draft {
  const { computers, robots, missiles } = checkWorld(world).internal;
  const wiring = new Wiring();
  const draft: Draft = {
    sealed: world,
    rules: rulesetOf(world),
    cycle: world.cycle,
    executedTo: world.cycle,
    over: world.over,
    eventful: true,
    ground: openTerrain(world.terrain, robots.length * TILES_PER_ROBOT),
    changedAt: openChanges(world.terrain.height),
    wiring,
    machine: openMachine(
      wiring,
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
    toolAgenda: openAgenda(world.players * ROBOT_IDS),
    motorAgenda: openAgenda(world.players * ROBOT_IDS),
    missiles: missiles.map((missile) => ({ ...missile })),
    listener,
  };
  wiring.draft = draft;
  for (const state of robots) addRobot(draft, state);
  markMissiles(draft, true);
  return draft;
}

/** The world as it stands between two cycles, sharing all that did not change since the last seal. */
export function sealWorld(draft: Draft): World {
  const before = draft.sealed.internal;
  for (const robot of draft.robots) {
    countSleep(draft, robot);
    catchUpTool(robot, draft.cycle);
    catchUpMotor(robot, draft.cycle);
  }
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
