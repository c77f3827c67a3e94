// From a sealed world to a draft, and back.
import { rebuildList, sealProcessor } from '@bw/r42-vm/internal';
import { sealTerrain } from '@bw/terrain/internal';
import type { WorldListener } from '../events.ts';
import { rulesetOf } from '../ruleset.ts';
import { cached } from '../shortcuts/caches.ts';
import { valueAt } from '../shortcuts/counters.ts';
import { RobotDevices } from '../shortcuts/devices.ts';
import { openDraft } from '../shortcuts/draft-objects.ts';
import type { Draft, DraftComputer, Missile, Robot } from './draft.ts';
import { addMissile } from './missiles.ts';
import { addRobot } from './robot.ts';
import type { ComputerState, MissileState, RobotState, World } from './state.ts';
import { checkWorld } from './world.ts';

export function openWorld(world: World, listener?: WorldListener): Draft {
  const { robots, missiles } = checkWorld(world).internal;
  const devices = new RobotDevices();
  const draft = openDraft(world, rulesetOf(world), devices, listener);
  devices.draft = draft;
  for (const robot of robots) addRobot(draft, robot);
  for (const missile of missiles) addMissile(draft, missile);
  return draft;
}

/** Gives `before` itself when `after` has the same fields, so that it stays shared. */
function keepIfSame<T extends object>(before: T, after: T): T {
  for (const key in after) if (after[key] !== before[key]) return after;
  return before;
}

function sealComputer({ cycle, sealed }: Draft, computer: DraftComputer): ComputerState {
  return keepIfSame(sealed.internal.computers[computer.race], {
    health: computer.health,
    energy: computer.energy,
    orders: computer.orders,
    making: computer.making,
    makingLeft: valueAt(computer.makingLeft, cycle),
    robotWaiting: computer.robotWaiting,
    robotsBorn: computer.robotsBorn,
    stock: computer.stock,
    sos: computer.sos,
    computersDestroyed: computer.computersDestroyed,
    computerDamage: computer.computerDamage,
    robotsDestroyed: computer.robotsDestroyed,
  });
}

function sealRobot({ cycle, machine }: Draft, robot: Robot): RobotState {
  const before = cached(robot).sealed;
  const work = valueAt(robot.work, cycle);
  const record = keepIfSame(before.record, {
    race: robot.race,
    id: robot.id,
    health: robot.health,
    tools: robot.tools,
    missiles: robot.missiles,
    tool: robot.tool,
    mountLeft: valueAt(robot.mountLeft, cycle),
    launchReadyAt: robot.launchReadyAt,
    sosReadyAt: robot.sosReadyAt,
    paralysed: robot.paralysed,
    transfers: robot.transfers,
    transferLeft: valueAt(robot.transferLeft, cycle),
  });
  cached(robot).sealed = keepIfSame(before, {
    x: robot.x,
    y: robot.y,
    roll: valueAt(robot.roll, cycle),
    fall: valueAt(robot.fall, cycle),
    steps: robot.steps,
    work,
    target: work === 0 ? 0 : robot.target,
    record,
    processor: sealProcessor(machine, robot.processor),
  });
  return cached(robot).sealed;
}

function sealMissile(
  { cycle }: Draft,
  { race, id, x, y, angle, step, age }: Missile,
): MissileState {
  return { race, id, x, y, angle, step, age: valueAt(age, cycle) };
}

/** The world as it stands between two cycles, sharing all that did not change since the last seal. */
export function sealWorld(draft: Draft): World {
  const { sealed, cycle, over, computers, robots, missiles } = draft;
  const { cycles, players, timings, remoteWrites, rules, internal: before } = sealed;
  const internal = keepIfSame(before, {
    computers: rebuildList(before.computers, computers.length, (i) =>
      sealComputer(draft, computers[i]),
    ),
    robots: rebuildList(before.robots, robots.length, (i) => sealRobot(draft, robots[i])),
    missiles: rebuildList(before.missiles, missiles.length, (i) => sealMissile(draft, missiles[i])),
  });
  const terrain = sealTerrain(draft.ground);
  cached(draft).sealed = keepIfSame(sealed, {
    cycle,
    cycles,
    over,
    players,
    terrain,
    timings,
    remoteWrites,
    rules,
    internal,
  });
  return draft.sealed;
}
