import { ROBOT_RADIUS } from '../disc.ts';
import { MAX_BRIDGE } from '../generate/fairness.ts';
import type { Point } from '../geometry.ts';
import { isSolid, Material } from '../material.ts';
import {
  ACID,
  type Ground,
  groundAt,
  METAL,
  materialsAt,
  type Step,
  stepBy,
  UNBREAKABLE,
} from './ground.ts';
import { hasCovered, type Trail } from './trail.ts';

/** Roughly how long a pixel takes, against one rolled in the open. Ours. */
const COST = { roll: 1, dig: 3, bridge: 6 } as const;

/** A robot at the end of a trail. */
export interface Robot {
  readonly ground: Ground;
  readonly trail: Trail;
  readonly place: number;
  readonly x: number;
  readonly y: number;
}

/** Takes a move that is possible, and what it costs. */
export type Offer = (dx: number, dy: number, cost: number) => void;

/** A step to the side, and the pixels of which one must stay solid while it is dug. */
interface SideStep extends Step {
  readonly needs: readonly Point[];
}

function without(offsets: readonly Point[], removed: readonly Point[]): Point[] {
  return offsets.filter(({ x, y }) => !removed.some((other) => other.x === x && other.y === y));
}

const DOWN: Step = /* @__PURE__ */ stepBy(0, 1);

/** A level step needs the robot held up. A climb also needs the level step barred. */
function sideSteps(direction: number): {
  level: SideStep;
  climb: SideStep;
  bars: readonly Point[];
} {
  const [level, climb] = [stepBy(direction, 0), stepBy(direction, -1)];
  return {
    level: { ...level, needs: without(DOWN.edge, level.edge) },
    climb: { ...climb, needs: without(DOWN.edge, climb.edge) },
    bars: without(level.edge, climb.edge),
  };
}

const SIDES = /* @__PURE__ */ [1, -1].map(sideSteps);

/** Whether one of those pixels is solid, and was not dug on the way here. */
function isAnySolid({ ground, trail, place, x, y }: Robot, offsets: readonly Point[]): boolean {
  const found = materialsAt(ground, x, y, offsets);
  if (found & UNBREAKABLE) return true;
  return (
    (found & METAL) !== 0 &&
    offsets.some(
      (offset) =>
        isSolid(groundAt(ground, x + offset.x, y + offset.y)) &&
        !hasCovered(trail, place, x + offset.x, y + offset.y),
    )
  );
}

export function isStanding(robot: Robot): boolean {
  return isAnySolid(robot, DOWN.edge);
}

/** What a step costs, or 0 if it meets acid or something that cannot be dug. */
function costOf({ ground, x, y }: Robot, step: Step): number {
  const found = materialsAt(ground, x, y, step.edge);
  if (found & (UNBREAKABLE | ACID)) return 0;
  return found & METAL ? COST.dig : COST.roll;
}

/**
 * How far it is to the other side of a gap that starts under the robot, or 0 if no bridge fits. The
 * builder needs clear air, and a far edge, level with this one, that is not a computer.
 */
function bridgeLength(robot: Robot, level: Step): number {
  const { ground, x, y } = robot;
  const deck = ROBOT_RADIUS + 1;
  const deckAt = (along: number): number => groundAt(ground, x + along * level.x, y + deck);
  // A move goes less than half-way round, so that its two ends tell its direction.
  const widest = Math.min(MAX_BRIDGE, (ground.width >> 1) - 2);
  let length = 1;
  while (length <= widest && deckAt(length) === Material.Empty) length++;
  const isEdge = (along: number): boolean =>
    deckAt(along) !== Material.Computer && isAnySolid(robot, [{ x: along * level.x, y: deck }]);
  if (length <= ROBOT_RADIUS || !isEdge(0) || !isEdge(length)) return 0;
  for (let along = 0; along < length; along++) {
    if (materialsAt(ground, x + along * level.x, y, level.edge) !== 1 << Material.Empty) return 0;
  }
  return length;
}

/** Offers each move that the robot can surely make, given a jackhammer and perhaps a builder. */
export function offerMoves(robot: Robot, mayBridge: boolean, offer: Offer): void {
  const downCost = costOf(robot, DOWN);
  if (downCost > 0) offer(0, 1, downCost);
  for (const { level, climb, bars } of SIDES) {
    const levelCost = costOf(robot, level);
    if (levelCost > 0 && isAnySolid(robot, level.needs)) offer(level.x, 0, levelCost);
    const climbCost = levelCost === COST.roll ? 0 : costOf(robot, climb);
    if (climbCost > 0 && isAnySolid(robot, bars) && isAnySolid(robot, climb.needs)) {
      offer(climb.x, -1, climbCost);
    }
    const length = mayBridge && levelCost === COST.roll ? bridgeLength(robot, level) : 0;
    if (length > 0) offer(length * level.x, 0, length * COST.bridge);
  }
}
