import { Item } from '@bw/r42-vm';
import { blankStore } from '@bw/r42-vm/internal';
import type { Point } from '@bw/terrain';
import { cellAt, wrapX, ZONE_CENTER } from '@bw/terrain/internal';
import { ITEM_COSTS, MIN_STICKS, ROBOT_HEALTH, ZONE_BURN_CYCLES } from '../rules.ts';
import { BODY } from '../world/body.ts';
import { addRobot, type Draft, type DraftComputer } from '../world/draft.ts';
import { announce, hurtRobot } from '../world/harm.ts';
import { changeStock } from '../world/inventory.ts';
import { ALIVE, type Robot, setControl } from '../world/robot.ts';
import { occupantOf } from '../world/scene.ts';
import type { ComputerState, Mutable, RobotRecord } from '../world/state.ts';

function beginOrder(draft: Draft, state: Mutable<ComputerState>): void {
  const { orders } = state;
  let next = 0;
  while (state.robotWaiting && next < orders.length && orders[next] === Item.Robot) next++;
  if (next === orders.length) return;
  state.making = orders[next];
  state.makingLeft = ITEM_COSTS[state.making] * draft.rules.timings.factory;
  state.orders = orders.toSpliced(next, 1);
}

function finishOrder(state: Mutable<ComputerState>): void {
  if (state.making === Item.Robot) state.robotWaiting = true;
  else changeStock(state, state.making, 1);
  state.making = Item.None;
}

export function createRobot(draft: Draft, { race, state }: DraftComputer, { x, y }: Point): Robot {
  const record: RobotRecord = {
    race,
    id: state.robotsBorn++,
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
  const robot = addRobot(draft, {
    x,
    y,
    roll: 0,
    fall: 0,
    steps: 0,
    work: 0,
    target: 0,
    record,
    processor: blankStore(MIN_STICKS),
  });
  setControl(draft, robot, ALIVE, 1);
  announce(draft, 'born', robot);
  return robot;
}

export function birthplace(draft: Draft, { casing }: DraftComputer): Point {
  return { x: wrapX(casing.x + ZONE_CENTER.x, draft.ground.width), y: casing.y + ZONE_CENTER.y };
}

function robotOnPixel(draft: Draft, x: number, y: number, pixel: number): Robot | undefined {
  return occupantOf(draft, cellAt(draft.ground, x + BODY[pixel].x, y + BODY[pixel].y));
}

function burnEnemies(draft: Draft, computer: DraftComputer, x: number, y: number): void {
  const inTheWay = new Set<Robot | undefined>();
  for (let pixel = 0; pixel < BODY.length; pixel++) inTheWay.add(robotOnPixel(draft, x, y, pixel));
  for (const robot of draft.robots) {
    if (robot.owner !== computer && inTheWay.has(robot))
      hurtRobot(draft, robot, 1, 'zone', computer);
  }
}

/** Nothing but a robot can be in the way: the zone is never metal. */
export function deliverRobot(draft: Draft, computer: DraftComputer): void {
  const { x, y } = birthplace(draft, computer);
  for (let tried = 0; tried < BODY.length; tried++) {
    if (robotOnPixel(draft, x, y, computer.blockedPixel) !== undefined) {
      if (draft.cycle % ZONE_BURN_CYCLES === 0) burnEnemies(draft, computer, x, y);
      return;
    }
    computer.blockedPixel = (computer.blockedPixel + 1) % BODY.length;
  }
  computer.state.robotWaiting = false;
  createRobot(draft, computer, { x, y });
}

/** The first half of phase 1. */
export function runFactories(draft: Draft): void {
  const { computers } = draft;
  for (let race = 0; race < computers.length; race++) {
    const { state } = computers[race];
    if (state.makingLeft === 0 && state.orders.length > 0) beginOrder(draft, state);
    if (state.makingLeft > 0 && --state.makingLeft === 0) finishOrder(state);
    if (state.robotWaiting) deliverRobot(draft, computers[race]);
  }
}
