import { Io, Item, Memory } from '@bw/r42-vm';
import { readPhysical, writePhysical } from '@bw/r42-vm/internal';
import { ITEM_COSTS, MAX_ORDERS, MAX_TRANSFERS, PARTS, ROBOT_IDS } from '../rules.ts';
import { fits, plannedCargo } from '../world/cargo.ts';
import type { Draft, DraftComputer } from '../world/draft.ts';
import { idsTaken, openOrders } from '../world/inventory.ts';
import { openWorld, sealWorld } from '../world/open.ts';
import { isInOwnZone, type Robot, robotKey } from '../world/robot.ts';
import { wake } from '../world/roster.ts';
import type { Transfer } from '../world/state.ts';
import { noticeControl } from '../world/wiring.ts';
import { checkRace, type World } from '../world/world.ts';
import { parseRequest } from './parse.ts';
import {
  type ComputerRequest,
  type ComputerResponse,
  fail,
  type GameInfo,
  KEEP_PC,
} from './types.ts';

function isPart(item: number): item is Item {
  return PARTS.includes(item as Item);
}

function orderItem({ state }: DraftComputer, item: number): ComputerResponse {
  if (item !== Item.Robot && !isPart(item)) return fail('unknown-item');
  if (state.energy < ITEM_COSTS[item]) return fail('not-enough-energy');
  if (openOrders(state).length >= MAX_ORDERS) return fail('too-many-orders');
  if (item === Item.Robot && idsTaken(state) >= ROBOT_IDS) return fail('no-ids-left');
  state.energy -= ITEM_COSTS[item];
  state.orders = [...state.orders, item];
  return { ok: true };
}

function readGameInfo(draft: Draft, { race, state }: DraftComputer): GameInfo {
  const { players, cycles, terrain } = draft.sealed;
  const sos = state.sos.at(0);
  if (sos !== undefined) state.sos = state.sos.slice(1);
  return {
    ok: true,
    date: draft.cycle,
    health: state.health,
    energy: state.energy,
    itemBuilt: state.making === Item.None && state.robotWaiting ? Item.Robot : state.making,
    lastRobotId: state.robotsBorn > 0 ? state.robotsBorn - 1 : undefined,
    sos,
    race,
    players,
    cycles,
    width: terrain.width,
    height: terrain.height,
    orders: openOrders(state),
    stock: state.stock.slice(),
  };
}

function readRobotMemory(
  draft: Draft,
  { processor }: Robot,
  address: number,
  count: number,
): ComputerResponse {
  if (address + count > Memory.Words) return fail('out-of-range');
  const words = new Uint16Array(count);
  for (let i = 0; i < count; i++) words[i] = readPhysical(draft.machine, processor, address + i);
  return { ok: true, words };
}

function writeRobotMemory(
  draft: Draft,
  robot: Robot,
  address: number,
  words: ArrayLike<number>,
  pc: number,
): ComputerResponse {
  const { processor } = robot;
  for (let i = 0; i < words.length; i++) {
    const page = (address + i) >> 8;
    if (page >= processor.sticks && page !== Memory.ControlPage) return fail('out-of-range');
  }
  if (draft.rules.writeReach === 'zone' && !isInOwnZone(draft, robot)) return fail('not-in-zone');
  wake(draft, robot);
  for (let i = 0; i < words.length; i++) {
    writePhysical(draft.machine, processor, address + i, words[i]);
    noticeControl(draft, robot, address + i);
  }
  if (pc !== KEEP_PC) writePhysical(draft.machine, processor, Io.PC, pc);
  return { ok: true };
}

function askTransfer(
  draft: Draft,
  robot: Robot,
  item: number,
  change: Transfer['change'],
): ComputerResponse {
  if (!isPart(item)) return fail('not-a-part');
  if (robot.transfers.length >= MAX_TRANSFERS) return fail('too-many-transfers');
  if (!fits(plannedCargo(robot), { item, change })) return fail('carrying-limit');
  robot.transfers = [...robot.transfers, { item, change }];
  draft.roster.stale = true;
  return { ok: true };
}

/** Serves what `parseRequest` gave, between two cycles. */
export function serveRequest(
  draft: Draft,
  race: number,
  request: ComputerRequest | undefined,
): ComputerResponse {
  const computer = draft.computers[race];
  if (computer.dead) return fail('computer-dead');
  if (draft.over) return fail('match-over');
  if (request === undefined) return fail('malformed-request');
  if (request.type === 'readGameInfo') return readGameInfo(draft, computer);
  if (request.type === 'orderItem') return orderItem(computer, request.item);

  const robot =
    request.robot < ROBOT_IDS ? draft.robotsByKey.get(robotKey(race, request.robot)) : undefined;
  if (robot === undefined) return fail('no-such-robot');
  switch (request.type) {
    case 'readRobotMemory':
      return readRobotMemory(draft, robot, request.address, request.count);
    case 'writeRobotMemory':
      return writeRobotMemory(draft, robot, request.address, request.words, request.pc ?? KEEP_PC);
    case 'giveToRobot':
      return askTransfer(draft, robot, request.item, 1);
    case 'takeFromRobot':
      return askTransfer(draft, robot, request.item, -1);
  }
}

/**
 * Serves one request of a player at once: it takes no cycles itself. A request that is refused, or
 * malformed, gives `{ ok: false, reason }` and the same world.
 *
 * @example
 * ```ts
 * const { world: next, response } = applyRequest(world, 0, { type: 'orderItem', item: Item.Robot });
 * ```
 */
export function applyRequest<Asked extends ComputerRequest>(
  world: World,
  race: number,
  request: Asked,
): { world: World; response: ComputerResponse<Asked> } {
  checkRace(world, race);
  const draft = openWorld(world);
  const response = serveRequest(draft, race, parseRequest(request)) as ComputerResponse<Asked>;
  return { world: response.ok ? sealWorld(draft) : world, response };
}
