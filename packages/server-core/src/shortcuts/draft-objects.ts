// Each object of a draft, made from a sealed one with empty caches. Every field is written out,
// because a spread would give the hottest objects of the game slow and varied shapes.

import type { Devices } from '@bw/r42-vm/internal';
import { openMachine, openProcessor } from '@bw/r42-vm/internal';
import type { Terrain } from '@bw/terrain';
import { computerRect, openTerrain, wrapX, ZONE_CENTER, zoneRect } from '@bw/terrain/internal';
import type { WorldListener } from '../events.ts';
import type { DraftComputer, Missile, Ruleset } from '../world/draft.ts';
import type { ComputerState, MissileState, RobotState, World } from '../world/state.ts';
import type { CachedDraft, CachedRobot } from './caches.ts';
import { openCounter } from './counters.ts';
import { ALL_PHASES, NEVER, openBookings, SLOTS } from './schedule.ts';

/** About how many tiles a robot covers or looks across in a short while. */
const TILES_PER_ROBOT = 4;

function openComputer(state: ComputerState, race: number, terrain: Terrain): DraftComputer {
  const site = terrain.sites[race];
  return {
    dead: state.health === 0,
    race,
    casing: computerRect(site),
    zone: zoneRect(site),
    birthplace: { x: wrapX(site.x + ZONE_CENTER.x, terrain.width), y: site.y + ZONE_CENTER.y },
    health: state.health,
    energy: state.energy,
    orders: state.orders,
    making: state.making,
    makingLeft: openCounter(state.makingLeft),
    robotWaiting: state.robotWaiting,
    robotsBorn: state.robotsBorn,
    stock: state.stock,
    sos: state.sos,
    computersDestroyed: state.computersDestroyed,
    computerDamage: state.computerDamage,
    robotsDestroyed: state.robotsDestroyed,
  };
}

/** What most turns read comes first, so that it shares cache lines. */
export function openRobot(draft: CachedDraft, state: RobotState): CachedRobot {
  const { record } = state;
  const tag = draft.robotsByTag.length;
  return {
    tag,
    processor: openProcessor(draft.machine, state.processor, tag),
    tip: { x: 0, y: 0, index: 0 },
    x: state.x,
    y: state.y,
    owner: draft.computers[record.race],
    paralysed: record.paralysed,
    removed: false,
    victims: undefined,
    tools: record.tools,
    tool: record.tool,
    target: state.target,
    mountLeft: openCounter(record.mountLeft),
    work: openCounter(state.work),
    obstacles: 0,
    support: 0,
    roll: openCounter(state.roll),
    fall: openCounter(state.fall),
    held: false,
    steps: state.steps,
    acidPixels: 0,
    blocksBirth: false,
    transfers: record.transfers,
    watchedSteps: 0,
    stunners: 0,
    transferLeft: openCounter(record.transferLeft),
    race: record.race,
    id: record.id,
    health: record.health,
    missiles: record.missiles,
    launchReadyAt: record.launchReadyAt,
    sosReadyAt: record.sosReadyAt,
    sealed: state,
  };
}

export function openMissile({ race, id, x, y, angle, step, age }: MissileState): Missile {
  return { race, id, x, y, angle, step, age: openCounter(age) };
}

/** With no robot or missile yet. */
export function openDraft(
  world: World,
  rules: Ruleset,
  devices: Devices,
  listener: WorldListener | undefined,
): CachedDraft {
  const { terrain, cycle } = world;
  const { computers, robots } = world.internal;
  return {
    cycle,
    over: world.over,
    duePhases: ALL_PHASES,
    delay: NEVER,
    bookedPhases: new Array<number>(SLOTS).fill(0),
    bookedRobots: openBookings(robots.length),
    robotsByTag: [],
    ground: openTerrain(terrain, robots.length * TILES_PER_ROBOT),
    machine: openMachine(
      devices,
      robots.map(({ processor }) => processor),
    ),
    rules,
    running: undefined,
    beamCarriers: undefined,
    watchers: [],
    missiles: [],
    missileCounts: new Map(),
    computers: computers.map((state, race) => openComputer(state, race, terrain)),
    robots: [],
    robotsByKey: new Map(),
    listener,
    sealed: world,
  };
}
