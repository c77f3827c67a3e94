import { OBJ } from './space.ts';
import { mount } from './tools.ts';

export const COSTS = { 1: 40, 2: 40, 3: 80, 4: 40, 5: 20, 6: 40, 7: 97 };

export function openOrders({ robotWaiting, making, orders }) {
  return [...(robotWaiting ? [OBJ.ROBOT] : []), ...(making ? [making] : []), ...orders];
}

export function runFactory(world, computer) {
  if (computer.making === 0) {
    const next = computer.orders.findIndex((item) => item !== OBJ.ROBOT || !computer.robotWaiting);
    if (next >= 0) {
      [computer.making] = computer.orders.splice(next, 1);
      computer.makingLeft = COSTS[computer.making] * world.timings.factory;
    }
  }
  if (computer.making !== 0 && --computer.makingLeft === 0) {
    if (computer.making === OBJ.ROBOT) computer.robotWaiting = true;
    else computer.stock[computer.making]++;
    computer.making = 0;
  }
  if (!computer.robotWaiting) return;
  const site = world.sites[computer.race];
  const [x, y] = [(site.x + 20) % world.width, site.y + 47];
  const inTheWay = world.robotsInTheWay(x, y);
  if (inTheWay.length === 0) world.bear(computer, x, y);
  for (const robot of inTheWay) {
    if (robot.owner !== computer && world.cycle % 42 === 0) world.hurt(robot, 1, 'zone', computer);
  }
}

export const cargoOf = ({ tools, missiles, cpu }) => ({ tools, missiles, sticks: cpu.sticks });

/** The cargo after a transfer, or `undefined` when that breaks a limit. */
export function afterTransfer(cargo, { item, change }) {
  let { tools, missiles, sticks } = cargo;
  if (item === OBJ.MISSILE) missiles += change;
  else if (item === OBJ.RAM) sticks += change;
  else if (tools.includes(item) === change > 0) return undefined;
  else tools = change > 0 ? [...tools, item].sort() : tools.filter((tool) => tool !== item);
  const allowed =
    tools.length <= 2 && missiles >= 0 && missiles <= 16 && sticks >= 1 && sticks <= 254;
  return allowed ? { tools, missiles, sticks } : undefined;
}

function startTransfer(world, robot) {
  const { stock } = robot.owner;
  for (const transfer of robot.transfers) {
    if (transfer.change > 0 && stock[transfer.item] === 0) continue;
    robot.transfers = robot.transfers.filter((other) => other !== transfer);
    if (!afterTransfer(cargoOf(robot), transfer)) continue;
    robot.transfers.unshift(transfer);
    robot.transferLeft = world.timings.transfer;
    if (transfer.change > 0) stock[transfer.item]--;
    return;
  }
}

export function runTransfer(world, robot) {
  if (robot.transferLeft === 0 && world.inZone(robot.race, robot.x, robot.y))
    startTransfer(world, robot);
  robot.held = robot.transferLeft > 0;
  if (!robot.held || --robot.transferLeft > 0) return;
  const transfer = robot.transfers.shift();
  const cargo = afterTransfer(cargoOf(robot), transfer);
  if (!cargo) return;
  const part = { [OBJ.MISSILE]: 'a missile', [OBJ.RAM]: 'a stick' }[transfer.item] ?? 'a tool';
  world.seen.add(`${transfer.change > 0 ? 'given' : 'taken'} ${part}`);
  if (transfer.change < 0) robot.owner.stock[transfer.item]++;
  robot.tools = cargo.tools;
  robot.missiles = cargo.missiles;
  robot.cpu.sticks = cargo.sticks;
  robot.cpu.memory.fill(0, cargo.sticks * 256, 0xfe00);
  if (transfer.item === robot.tool) mount(world, robot, 0);
}
