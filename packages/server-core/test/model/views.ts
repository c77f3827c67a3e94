// All that can be seen of a world and of the model, in one shape.
import { readMemory, readPageTable } from '@bw/r42-vm';
import { hashWorld, inspectWorld, robotCpu, standings } from '@bw/server-core';
import { terrainPixels } from '@bw/terrain';
import { hashModel } from './saved.ts';
import { beamOf, distance, onArm, readPhysical } from './senses.ts';
import * as K from './space.ts';
import { openOrders } from './supplies.ts';
import { speedOf } from './world.ts';

const asText = (bytes) => Buffer.from(bytes).toString('hex');

export function viewWorld(world) {
  const { computers, robots, missiles } = inspectWorld(world);
  return {
    ...{ cycle: world.cycle, over: world.over, computers, missiles },
    robots: robots.map((robot) => {
      const cpu = robotCpu(world, robot.race, robot.id);
      return {
        ...robot,
        ram: readMemory(cpu, 0, cpu.sticks * 256).join(),
        banks: readMemory(cpu, 0xfe00, 512).join(),
        table: asText(readPageTable(cpu)),
        waiting: cpu.waiting,
      };
    }),
    standings: standings(world),
    pixels: asText(terrainPixels(world.terrain)),
    // The hash also covers the counters that nothing else shows.
    hash: hashWorld(world),
  };
}

function viewRobot(model, robot) {
  const { race, id, x, y, health, paralysed, tools, missiles, cpu } = robot;
  const beam = beamOf(model, robot);
  return {
    ...{ race, id, x, y, health, paralysed, tools, missiles },
    working: !robot.owner.dead,
    falling: model.isFalling(robot),
    speed: speedOf(robot),
    arm: K.angleOf(robot, K.ARM),
    camera: K.angleOf(robot, K.CAMERA),
    distance: distance(model, robot),
    tool: onArm(robot),
    active: cpu.memory[K.ACTIVE] !== 0,
    tipStep: model.tip(robot).step,
    beamStep: beam?.hit ? beam.hit.step - 1 : (beam?.passed.at(-1).step ?? 0),
    sticks: cpu.sticks,
    ram: cpu.memory.subarray(0, cpu.sticks * 256).join(),
    banks: Array.from({ length: 512 }, (_, i) => readPhysical(model, robot, 0xfe00 + i)).join(),
    table: asText(cpu.table),
    waiting: cpu.waiting,
  };
}

function rankPlayers({ computers, robots }) {
  const scores = computers.map((computer) => {
    const working = robots.filter(({ owner }) => owner === computer && !owner.dead);
    return {
      soleSurvivor: computers.every((other) => other.dead === (other !== computer)),
      computersDestroyed: computer.computersDestroyed,
      computerDamage: computer.computerDamage,
      robotsDestroyed: computer.robotsDestroyed,
      robots: working.length,
      robotHealth: working.reduce((sum, { health }) => sum + health, 0),
    };
  });
  const key = (score) => `${Object.values(score).map((value) => 1e6 + Number(value))}`;
  return scores
    .map((score, race) => {
      const better = scores.filter((other) => key(other) > key(score));
      return { race, rank: 1 + better.length, ...score };
    })
    .sort((a, b) => a.rank - b.rank);
}

export function viewModel(model) {
  return {
    cycle: model.cycle,
    over: model.over,
    computers: model.computers.map((computer) => {
      const { race, health, energy, stock } = computer;
      const orders = openOrders(computer);
      return { race, ...model.sites[race], health, energy, orders, stock: [...stock] };
    }),
    missiles: model.missiles.map((missile) => {
      const { race, id, angle, step } = missile;
      const { x, y } = model.rayStep(missile, angle, step);
      return { race, id, angle, x, y };
    }),
    robots: model.robots.map((robot) => viewRobot(model, robot)),
    standings: rankPlayers(model),
    pixels: asText(model.pixels),
    hash: hashModel(model),
  };
}
