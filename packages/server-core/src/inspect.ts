import type { Item } from '@bw/r42-vm';
import type { Point } from '@bw/terrain';
import { measureDistance } from './camera.ts';
import { missilePixel } from './phases/missiles.ts';
import { clampedSpeed, isFalling } from './phases/motion.ts';
import { TOOLS } from './rules.ts';
import { mountedTool } from './tools/arm.ts';
import { beamEnd, isBeaming } from './tools/beams.ts';
import type { Draft } from './world/draft.ts';
import { openOrders } from './world/inventory.ts';
import { openWorld } from './world/open.ts';
import { directionOf } from './world/rays.ts';
import { ACTIVE, ARM, CAMERA, carriesTool, control, type Robot } from './world/robot.ts';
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
 * @example
 * ```ts
 * const mine = listRobots(world).filter(({ race }) => race === 0);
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
  const arm = directionOf(draft, robot, ARM);
  return {
    ...{ race, id, x, y, health, paralysed, missiles },
    working: !robot.owner.dead,
    falling: isFalling(draft, robot),
    speed: clampedSpeed(draft, robot),
    arm: arm.angle,
    camera: directionOf(draft, robot, CAMERA).angle,
    distance: measureDistance(draft, robot),
    tool: mountedTool(robot),
    active: control(draft, robot, ACTIVE) !== 0,
    tipStep: arm.tip,
    beamStep: isBeaming(draft, robot) ? beamEnd(draft, robot) : 0,
    tools: TOOLS.filter((tool) => carriesTool(robot, tool)),
    sticks: robot.processor.sticks,
  };
}

/**
 * Describes every computer, robot and missile, for drawing or for judging a position.
 *
 * @example
 * ```ts
 * const energies = inspectWorld(world).computers.map(({ energy }) => energy);
 * ```
 */
export function inspectWorld(world: World): WorldDetails {
  const draft = openWorld(world);
  return {
    computers: draft.computers.map(({ race, casing: { x, y }, state }) => {
      return {
        race,
        x,
        y,
        health: state.health,
        energy: state.energy,
        orders: openOrders(state),
        stock: [...state.stock],
      };
    }),
    robots: draft.robots.map((robot) => inspectRobot(draft, robot)),
    missiles: draft.missiles.map((missile) => {
      return {
        race: missile.race,
        id: missile.id,
        angle: missile.angle,
        ...missilePixel(draft, missile),
      };
    }),
  };
}
