import { pixelBeingBuilt, stunRay } from './senses.ts';
import * as K from './space.ts';

/** Counts a cycle on a target, numbered as in docs/formats/files.md. True when the job is done. */
function count(robot, target, cycles) {
  if (target !== robot.target) robot.work = 0;
  robot.target = target;
  if (++robot.work < cycles) return false;
  restart(robot);
  return true;
}

function restart(robot) {
  robot.work = 0;
  robot.target = 0;
}

function jackhammer(world, robot) {
  const tip = world.tip(robot);
  const victim = world.robotAt(tip);
  if (victim) {
    if (count(robot, -(1 + victim.race * 255 + victim.id), 100))
      world.hurt(victim, 1, 'hammer', robot.owner, { byId: robot.id });
  } else if (tip.material !== K.METAL) {
    restart(robot);
  } else if (count(robot, 1 + tip.y * world.width + tip.x, world.timings.dig)) {
    world.mine(tip, robot.owner);
    world.seen.add('dug');
  }
}

function builder(world, robot) {
  if (!count(robot, 0, world.timings.build)) return;
  if (robot.owner.energy === 0) {
    world.seen.add('built with no energy');
    return;
  }
  robot.owner.energy--;
  const pixel = pixelBeingBuilt(world, robot);
  if (pixel) world.paint(pixel, K.METAL);
  world.seen.add(pixel ? 'built' : 'built on nothing');
}

function stun(world, robot) {
  const { hit } = stunRay(world, robot);
  const victim = hit && world.robotAt(hit);
  if (victim) victim.inRay = true;
  const race = hit?.material === K.COMPUTER ? world.raceAt(hit) : robot.race;
  if (race === robot.race) restart(robot);
  else if (count(robot, 1 + race, world.timings.drain)) world.drain(world.computers[race], robot);
}

function launcher(world, robot) {
  if (robot.missiles === 0 || world.cycle - robot.lastLaunch < world.timings.reload) return;
  robot.missiles--;
  robot.lastLaunch = world.cycle;
  robot.cpu.memory[K.ACTIVE] = 0;
  const { race, id, x, y } = robot;
  const angle = K.angleOf(robot, K.ARM);
  world.missiles.push({ race, id, x, y, angle, step: world.tip(robot).step, age: 0 });
}

export function mount(world, robot, tool) {
  robot.tool = tool;
  robot.bareFor = tool === 0 ? 0 : world.timings.toolChange;
  restart(robot);
}

export function useTool(world, robot) {
  const { memory } = robot.cpu;
  const wanted = robot.tools.includes(memory[K.TOOL]) ? memory[K.TOOL] : 0;
  if (wanted !== robot.tool) mount(world, robot, wanted);
  if (robot.bareFor > 0) robot.bareFor--;
  else if (robot.tool === 0 || memory[K.ACTIVE] === 0) restart(robot);
  else [builder, jackhammer, stun, launcher][robot.tool - 1](world, robot);
}

export function flyMissile(world, missile) {
  missile.age = (missile.age + 1) % 10;
  if (missile.age === 0) missile.step++;
  const at = world.rayStep(missile, missile.angle, missile.step);
  const met = world.robotAt(at);
  const blocked = K.isSolid(at.material) || at.material === K.ACID;
  if (!blocked && missile.step < 100 && (!met || met === world.robot(missile.race, missile.id)))
    return;

  world.missiles = world.missiles.filter((other) => other !== missile);
  const launch = { id: missile.id, x: missile.x, y: missile.y, angle: missile.angle };
  world.tell('blast', { ...missile, ...at }, { launch });
  const owner = world.computers[missile.race];
  const pixels = K.BLAST.map(([dx, dy]) => ({ x: at.x + dx, y: at.y + dy }));
  for (const pixel of pixels) {
    if (world.material(pixel.x, pixel.y) === K.METAL) world.mine(pixel, owner);
  }
  for (const robot of world.robots)
    world.hurt(
      robot,
      pixels.filter(({ x, y }) => world.covers(robot, x, y)).length,
      'blast',
      owner,
      { byId: missile.id, launch },
    );
}
