// The saved state and the hash as docs/formats/files.md tells them, from the naive model.
import { toolBits } from './senses.ts';

const TIMINGS = ['factory', 'transfer', 'toolChange', 'dig', 'build', 'drain', 'reload'];

export const numbers = (...values) => Buffer.from(Int32Array.from(values, Number).buffer);
const list = (items, write = numbers) =>
  Buffer.concat([numbers(items.length), ...items.map((item) => write(item))]);

function page(memory, number) {
  const words = [...memory.subarray(number * 256, (number + 1) * 256)];
  while (words.at(-1) === 0) words.pop();
  return list(words, (word) => Buffer.from([word % 256, word >> 8]));
}

function computerBytes(computer) {
  const { health, energy, making, makingLeft, robotWaiting, born } = computer;
  return Buffer.concat([
    numbers(health, energy, making, makingLeft, robotWaiting, born),
    numbers(computer.computersDestroyed, computer.computerDamage, computer.robotsDestroyed),
    ...[computer.orders, computer.stock, computer.sos].map((items) => list(items)),
  ]);
}

function robotBytes(robot, { reload }) {
  const { race, id, health, missiles, tool, bareFor, x, y, roll, fall, steps, cpu } = robot;
  const remaps = cpu.table.flatMap((stick, at) => (stick === at ? [] : [at * 256 + stick]));
  return Buffer.concat([
    numbers(race, id, health, toolBits(robot), missiles, tool, bareFor),
    numbers(Math.max(0, robot.lastLaunch + reload), Math.max(0, robot.lastSos + 100)),
    numbers(robot.paralysed, robot.transferLeft),
    list(robot.transfers, ({ item, change }) => numbers(item, change)),
    numbers(x, y, roll, fall, steps, robot.work, robot.target, cpu.waiting),
    list(remaps),
    page(cpu.memory, 0xfe),
    list([...Array(cpu.sticks).keys()], (stick) => page(cpu.memory, stick)),
  ]);
}

export function stateBytes({ cycle, cycles, timings, computers, robots, missiles }) {
  return Buffer.concat([
    numbers(1, cycle, cycles, ...TIMINGS.map((name) => timings[name])),
    ...computers.map(computerBytes),
    list(robots, (robot) => robotBytes(robot, timings)),
    list(missiles, (m) => numbers(m.race, m.id, m.x, m.y, m.angle, m.step, m.age)),
  ]);
}

function digest(pixels, lane) {
  return pixels.reduce((sum, material, i) => {
    const a = Math.imul(2 * i + lane + 1, 0x9e3779b1);
    const b = Math.imul(a ^ (a >>> 15), 0x85ebca6b);
    return (sum + Math.imul(material, b ^ (b >>> 13))) | 0;
  }, 0);
}

export function hashModel(model) {
  const bytes = Buffer.concat([
    numbers(model.width, model.height),
    list(model.sites, ({ x, y }) => numbers(x, y)),
    numbers(digest(model.pixels, 0), digest(model.pixels, 1)),
    stateBytes(model),
  ]);
  const half = (multiplier) => {
    let hash = bytes.length;
    for (let at = 0; at < bytes.length; at += 2) {
      hash = Math.imul(hash ^ bytes.readUInt16LE(at), multiplier);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(16).padStart(8, '0');
  };
  return half(0x85ebca6b) + half(0xc2b2ae35);
}
