import { Io, Item } from '@bw/r42-vm';
import { blankStore } from '@bw/r42-vm/internal';
import type { Point } from '@bw/terrain';
import {
  ITEM_COSTS,
  MIN_STICKS,
  ROBOT_HEALTH,
  ZONE_BURN_CYCLES,
  ZONE_BURN_DAMAGE,
} from '../rules.ts';
import { hasRoomForRobot, overlaps } from '../world/body.ts';
import { setControl } from '../world/controls.ts';
import type { Draft, DraftComputer, Robot } from '../world/draft.ts';
import { announceRobot, hurtRobot } from '../world/harm.ts';
import { changeStock, setOrders } from '../world/inventory.ts';
import { addRobot } from '../world/robot.ts';
import type { RobotRecord } from '../world/state.ts';
import { countDown, isEvery, setCounter } from '../world/time.ts';

/** While a robot waits for room, parts overtake the robots queued. */
function beginOrder(draft: Draft, computer: DraftComputer): void {
  const { orders, robotWaiting } = computer;
  const next = orders.findIndex((item) => item !== Item.Robot || !robotWaiting);
  if (next < 0) return;
  computer.making = orders[next];
  setCounter(computer.makingLeft, ITEM_COSTS[computer.making] * draft.rules.timings.factory);
  setOrders(draft, computer, orders.toSpliced(next, 1));
}

function finishOrder(draft: Draft, computer: DraftComputer): void {
  if (computer.making === Item.Robot) computer.robotWaiting = true;
  else changeStock(draft, computer, computer.making, 1);
  computer.making = Item.None;
}

/** A robot as it is born, with its owner's next id. */
export function createRobot(draft: Draft, owner: DraftComputer, { x, y }: Point): Robot {
  const record: RobotRecord = {
    race: owner.race,
    id: owner.robotsBorn++,
    health: ROBOT_HEALTH,
    tools: 0,
    missiles: 0,
    tool: Item.None,
    mountLeft: 0,
    launchReadyAt: 0,
    sosReadyAt: 0,
    paralysed: false,
    transfers: [],
    transferLeft: 0,
  };
  const motion = { x, y, roll: 0, fall: 0, steps: 0, work: 0, target: 0 };
  const robot = addRobot(draft, { ...motion, record, processor: blankStore(MIN_STICKS) });
  setControl(draft, robot, Io.ALIVE, 1);
  announceRobot(draft, 'born', robot);
  return robot;
}

function burnEnemies(draft: Draft, computer: DraftComputer): void {
  for (const robot of draft.robots) {
    if (robot.owner !== computer && overlaps(draft, robot, computer.birthplace))
      hurtRobot(draft, robot, ZONE_BURN_DAMAGE, 'zone', { by: computer.race });
  }
}

/** Nothing but a robot can be in the way: the zone is never metal. */
function deliverRobot(draft: Draft, computer: DraftComputer): void {
  if (hasRoomForRobot(draft, computer.birthplace)) {
    computer.robotWaiting = false;
    createRobot(draft, computer, computer.birthplace);
  } else if (isEvery(draft, ZONE_BURN_CYCLES)) {
    burnEnemies(draft, computer);
  }
}

/** The first half of phase 1. */
export function runFactory(draft: Draft, computer: DraftComputer): void {
  if (computer.making === Item.None) beginOrder(draft, computer);
  if (computer.making !== Item.None && countDown(draft, computer.makingLeft))
    finishOrder(draft, computer);
  if (computer.robotWaiting) deliverRobot(draft, computer);
}
