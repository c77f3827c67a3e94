import { Io, Item, Memory } from '@bw/r42-vm';
import { ITEM_COSTS, MAX_ORDERS, MAX_TRANSFERS, ROBOT_IDS } from '../rules.ts';
import { isInOwnZone } from '../world/body.ts';
import { type Cargo, cargoAfter, cargoOf, kindOfPart, setTransfers } from '../world/cargo.ts';
import { readWords, writeWords } from '../world/controls.ts';
import type { Draft, DraftComputer, Robot } from '../world/draft.ts';
import { idsTaken, openOrders, setOrders } from '../world/inventory.ts';
import { openWorld, sealWorld } from '../world/open.ts';
import { findRobot } from '../world/robot.ts';
import type { Transfer } from '../world/state.ts';
import { checkRace, type World } from '../world/world.ts';
import { parseRequest } from './parse.ts';
import {
  type ComputerRequest,
  type ComputerResponse,
  fail,
  type GameInfo,
  KEEP_PC,
} from './types.ts';

function isItem(draft: Draft, item: number): item is Item {
  return draft.rules.items.includes(item as Item);
}

function orderItem(draft: Draft, computer: DraftComputer, item: number): ComputerResponse {
  if (!isItem(draft, item)) return fail('unknown-item');
  if (computer.energy < ITEM_COSTS[item]) return fail('not-enough-energy');
  if (openOrders(computer).length >= MAX_ORDERS) return fail('too-many-orders');
  if (item === Item.Robot && idsTaken(computer) >= ROBOT_IDS) return fail('no-ids-left');
  computer.energy -= ITEM_COSTS[item];
  setOrders(draft, computer, [...computer.orders, item]);
  return { ok: true };
}

function readGameInfo(draft: Draft, computer: DraftComputer): GameInfo {
  const { players, cycles, terrain } = draft.sealed;
  const sos = computer.sos.at(0);
  if (sos !== undefined) computer.sos = computer.sos.slice(1);
  return {
    ok: true,
    date: draft.cycle,
    health: computer.health,
    energy: computer.energy,
    itemBuilt:
      computer.making === Item.None && computer.robotWaiting ? Item.Robot : computer.making,
    lastRobotId: computer.robotsBorn > 0 ? computer.robotsBorn - 1 : undefined,
    sos,
    race: computer.race,
    players,
    cycles,
    width: terrain.width,
    height: terrain.height,
    orders: openOrders(computer),
    stock: computer.stock.slice(),
  };
}

function readRobotMemory(
  draft: Draft,
  robot: Robot,
  address: number,
  count: number,
): ComputerResponse {
  if (address + count > Memory.Words) return fail('out-of-range');
  return { ok: true, words: readWords(draft, robot, address, count) };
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
  writeWords(draft, robot, address, words);
  if (pc !== KEEP_PC) writeWords(draft, robot, Io.PC, [pc]);
  return { ok: true };
}

/** What a robot will carry once its open transfers are done. */
function plannedCargo({ rules }: Draft, robot: Robot): Cargo {
  return robot.transfers.reduce(
    (cargo, transfer) => cargoAfter(rules, cargo, transfer) ?? cargo,
    cargoOf(robot),
  );
}

function askTransfer(
  draft: Draft,
  robot: Robot,
  item: number,
  change: Transfer['change'],
): ComputerResponse {
  if (!isItem(draft, item) || !kindOfPart(draft.rules, item)) return fail('not-a-part');
  if (robot.transfers.length >= MAX_TRANSFERS) return fail('too-many-transfers');
  const transfer = { item, change };
  if (!cargoAfter(draft.rules, plannedCargo(draft, robot), transfer)) return fail('carrying-limit');
  setTransfers(draft, robot, [...robot.transfers, transfer]);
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
  if (request.type === 'orderItem') return orderItem(draft, computer, request.item);

  const robot = findRobot(draft, race, request.robot);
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
 * Serves one request of a player at once, taking no cycles itself.
 *
 * A request that is refused, or malformed, gives `{ ok: false, reason }` and the same world.
 *
 * @group Worlds
 * @throws A `RangeError` or `TypeError` for a bad `world` or `race`.
 * @example
 * ```ts
 * import { applyRequest, createWorld, Item, inspectWorld } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const start = createWorld({ terrain: generateTerrain({ seed: 1, players: 2 }) });
 * const { world, response } = applyRequest(start, 0, { type: 'orderItem', item: Item.Robot });
 * console.log(response.ok, inspectWorld(world).computers[0].energy); // true 4103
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
