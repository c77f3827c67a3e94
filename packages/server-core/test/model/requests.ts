import { readPhysical } from './senses.ts';
import { OBJ, PC } from './space.ts';
import { afterTransfer, COSTS, cargoOf, openOrders } from './supplies.ts';

// Each gives what it adds to a success, or the reason for its failure.
const REQUESTS = {
  orderItem(_, computer, { item }) {
    const open = openOrders(computer);
    if (COSTS[item] === undefined) return 'unknown-item';
    if (computer.energy < COSTS[item]) return 'not-enough-energy';
    if (open.length === 42) return 'too-many-orders';
    const robots = computer.born + open.filter((order) => order === OBJ.ROBOT).length;
    if (item === OBJ.ROBOT && robots === 255) return 'no-ids-left';
    computer.energy -= COSTS[item];
    computer.orders.push(item);
    return {};
  },

  readGameInfo: (world, computer) => ({
    date: world.cycle,
    health: computer.health,
    energy: computer.energy,
    itemBuilt: computer.making || (computer.robotWaiting ? OBJ.ROBOT : 0),
    lastRobotId: computer.born > 0 ? computer.born - 1 : undefined,
    sos: computer.sos.shift(),
    race: computer.race,
    players: world.computers.length,
    cycles: world.cycles,
    width: world.width,
    height: world.height,
    orders: openOrders(computer),
    stock: [...computer.stock],
  }),

  readRobotMemory(world, robot, { address, count }) {
    if (address + count > 0x10000) return 'out-of-range';
    const read = (_, i) => readPhysical(world, robot, address + i);
    return { words: Uint16Array.from({ length: count }, read) };
  },

  writeRobotMemory(_, { cpu }, { address, words, pc = 0xffff }) {
    const pages = Array.from(words, (_, i) => Math.floor((address + i) / 256));
    if (pages.some((page) => page >= cpu.sticks && page !== 0xfe)) return 'out-of-range';
    cpu.hostWrite(address, words);
    if (pc !== 0xffff) cpu.hostWrite(PC, [pc]);
    return {};
  },

  giveToRobot: (_, robot, { item }) => askTransfer(robot, { item, change: 1 }),
  takeFromRobot: (_, robot, { item }) => askTransfer(robot, { item, change: -1 }),
};

function askTransfer(robot, transfer) {
  if (transfer.item < OBJ.BUILD || transfer.item > OBJ.RAM) return 'not-a-part';
  if (robot.transfers.length === 42) return 'too-many-transfers';
  const planned = robot.transfers.reduce(
    (cargo, open) => afterTransfer(cargo, open) ?? cargo,
    cargoOf(robot),
  );
  if (!afterTransfer(planned, transfer)) return 'carrying-limit';
  robot.transfers.push(transfer);
  return {};
}

function attempt(world, race, request) {
  if (world.computers[race].dead) return 'computer-dead';
  if (world.over) return 'match-over';
  const subject = 'robot' in request ? world.robot(race, request.robot) : world.computers[race];
  return subject ? REQUESTS[request.type](world, subject, request) : 'no-such-robot';
}

export function serve(world, race, request) {
  const result = attempt(world, race, request);
  const refused = typeof result === 'string';
  world.seen.add(refused ? result : request.type);
  return refused ? { ok: false, reason: result } : { ok: true, ...result };
}
