import { Io, type Item } from '@bw/r42-vm';
import type { Point } from '@bw/terrain';
import { clampedSpeed } from './phases/motion.ts';
import { measureDistance } from './sensors/camera.ts';
import { beamEnd, beamOf } from './sensors/touch.ts';
import { isFalling } from './world/body.ts';
import { listTools, mountedTool } from './world/cargo.ts';
import { control } from './world/controls.ts';
import type { Draft, Robot } from './world/draft.ts';
import { openOrders } from './world/inventory.ts';
import { missilePixel } from './world/missiles.ts';
import { openWorld } from './world/open.ts';
import { directionOf } from './world/rays.ts';
import { checkWorld, type World } from './world/world.ts';

/** A live robot. x and y are its centre. */
export interface RobotSummary extends Point {
  readonly race: number;
  readonly id: number;
  readonly health: number;
}

/** All that can be seen of a robot from outside. */
export interface RobotDetails extends RobotSummary {
  /** False once its computer is dead. */
  readonly working: boolean;
  /** During the next cycle. */
  readonly paralysed: boolean;
  readonly falling: boolean;
  /** From -42 to 42. */
  readonly speed: number;
  /** Angles from 0 to 359. */
  readonly arm: number;
  readonly camera: number;
  /** What the camera measures: the step of its ray that meets something, or 0. */
  readonly distance: number;
  /** The tool on the arm, and whether `ACTIVE` is set. */
  readonly tool: Item;
  readonly active: boolean;
  /** The step of the arm's ray that is its tip. */
  readonly tipStep: number;
  /** The last step of the stun ray or the builder's beam, or 0 when there is none. */
  readonly beamStep: number;
  readonly tools: readonly Item[];
  readonly missiles: number;
  readonly sticks: number;
}

/** A computer. x and y are its top left. */
export interface ComputerDetails extends Point {
  readonly race: number;
  readonly health: number;
  readonly energy: number;
  /** Open orders, the nearest to delivery first. */
  readonly orders: readonly Item[];
  /** How many of each part it has, by item id. */
  readonly stock: readonly number[];
}

/** A missile in flight. x and y are its pixel. */
export interface MissileDetails extends Point {
  /** The robot that launched it. */
  readonly race: number;
  readonly id: number;
  readonly angle: number;
}

/** Everything in a world but its terrain. */
export interface WorldDetails {
  readonly computers: readonly ComputerDetails[];
  readonly robots: readonly RobotDetails[];
  readonly missiles: readonly MissileDetails[];
}

/**
 * The live robots in order of creation, with those that stopped when their computer died.
 *
 * @group Looking at a world
 * @throws A `TypeError` when `world` is no world.
 * @example
 * ```ts
 * import { createWorld, listRobots, placeRobot } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const start = createWorld({ terrain: generateTerrain({ seed: 1, players: 2 }) });
 * const world = placeRobot(start, { race: 1 });
 * console.log(listRobots(world).map(({ race, health }) => [race, health])); // [[1, 97]]
 * ```
 */
export function listRobots(world: World): RobotSummary[] {
  return checkWorld(world).internal.robots.map(({ x, y, record: { race, id, health } }) => ({
    race,
    id,
    x,
    y,
    health,
  }));
}

function inspectRobot(draft: Draft, robot: Robot): RobotDetails {
  const { race, id, x, y, health, paralysed, missiles } = robot;
  const arm = directionOf(draft, robot, Io.ARM);
  const beam = beamOf(draft, robot);
  return {
    race,
    id,
    x,
    y,
    health,
    paralysed,
    missiles,
    working: !robot.owner.dead,
    falling: isFalling(draft, robot),
    speed: clampedSpeed(draft, robot),
    arm: arm.angle,
    camera: directionOf(draft, robot, Io.CAMERA).angle,
    distance: measureDistance(draft, robot),
    tool: mountedTool(robot),
    active: control(draft, robot, Io.ACTIVE) !== 0,
    tipStep: arm.tip,
    beamStep: beam ? beamEnd(draft, robot, beam) : 0,
    tools: listTools(robot),
    sticks: robot.processor.sticks,
  };
}

/**
 * Describes every computer, robot and missile, for drawing or for judging a position.
 *
 * @group Looking at a world
 * @throws A `TypeError` when `world` is no world.
 * @example
 * ```ts
 * import { createWorld, inspectWorld } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const start = createWorld({ terrain: generateTerrain({ seed: 1, players: 2 }) });
 * console.log(inspectWorld(start).computers.map(({ energy }) => energy)); // [4200, 4200]
 * ```
 */
export function inspectWorld(world: World): WorldDetails {
  const draft = openWorld(world);
  return {
    computers: draft.computers.map((computer) => {
      const { race, casing, health, energy, stock } = computer;
      const { x, y } = casing;
      return { race, x, y, health, energy, orders: openOrders(computer), stock: [...stock] };
    }),
    robots: draft.robots.map((robot) => inspectRobot(draft, robot)),
    missiles: draft.missiles.map((missile) => {
      const { x, y } = missilePixel(draft, missile);
      return { race: missile.race, id: missile.id, angle: missile.angle, x, y };
    }),
  };
}
