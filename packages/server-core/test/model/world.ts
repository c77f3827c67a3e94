import { NaiveCpu } from '../../../r42-vm/test/naive-cpu.ts';
import { isRunning, readPhysical } from './senses.ts';
import * as K from './space.ts';
import { runFactory, runTransfer } from './supplies.ts';
import { flyMissile, useTool } from './tools.ts';

class RobotCpu extends NaiveCpu {
  read(address) {
    const physical = this.physical(address % 0x10000);
    const word = readPhysical(this.world, this.robot, physical);
    if (physical === 0xff02) this.world.seen.add(`touched ${word}`);
    return word;
  }
}

const newComputer = (_, race) => ({
  ...{ race, health: 420, energy: 4200, dead: false, born: 0, sos: [] },
  ...{ orders: [], making: 0, makingLeft: 0, robotWaiting: false, stock: Array(8).fill(0) },
  ...{ computersDestroyed: 0, computerDamage: 0, robotsDestroyed: 0 },
});

export const speedOf = (robot) => Math.max(-42, Math.min(42, K.signed(robot.cpu.memory[K.SPEED])));

export class NaiveWorld extends K.Space {
  cycle = 0;
  events = [];
  /** The kinds of thing that happened, so that a test can tell what its scenarios reach. */
  seen = new Set();

  constructor(picture, cycles, timings) {
    super(picture);
    Object.assign(this, { cycles, timings, computers: picture.sites.map(newComputer) });
  }

  get over() {
    const alive = this.computers.filter(({ dead }) => !dead);
    return this.cycle === this.cycles || (this.computers.length > 1 && alive.length <= 1);
  }

  robot(race, id) {
    return this.robots.find((robot) => robot.race === race && robot.id === id);
  }

  tell(type, { race, id, x, y }, more = {}) {
    this.events.push({ type, cycle: this.cycle, race, id, x, y, ...more });
    this.seen.add(more.cause ? `${more.target} ${type} by ${more.cause}` : type);
  }

  bear(owner, x, y) {
    const robot = {
      ...{ race: owner.race, id: owner.born++, owner, x, y, health: 97, cpu: new RobotCpu(1) },
      ...{ tools: [], missiles: 0, transfers: [], transferLeft: 0, held: false },
      ...{ tool: 0, bareFor: 0, work: 0, target: 0, roll: 0, fall: 0, steps: 0 },
      ...{ lastLaunch: -Infinity, lastSos: -Infinity, paralysed: false, inRay: false },
    };
    Object.assign(robot.cpu, { world: this, robot });
    robot.cpu.memory[K.ALIVE] = 1;
    owner.robotWaiting = false;
    this.robots.push(robot);
    this.tell('born', robot);
  }

  mine(pixel, computer) {
    this.paint(pixel, K.EMPTY);
    computer.energy = Math.min(65535, computer.energy + 1);
  }

  hurt(robot, points, cause, by = undefined, source = {}) {
    const damage = Math.min(points, robot.health);
    if (damage === 0) return;
    robot.health -= damage;
    const harm = { target: 'robot', cause, by: by?.race, ...source };
    if (cause !== 'suicide') this.tell('hit', robot, { ...harm, damage });
    if (robot.health > 0) return;
    this.tell('destroyed', robot, { ...harm, damage: 0 });
    if (by && by !== robot.owner && !robot.owner.dead) by.robotsDestroyed++;
  }

  drain(computer, { owner: by, id }) {
    if (computer.health === 0) return;
    const site = this.sites[computer.race];
    const centre = { race: computer.race, x: (site.x + 21) % this.width, y: site.y + 21 };
    const harm = { target: 'computer', cause: 'stun', by: by.race, byId: id };
    by.computerDamage++;
    this.tell('hit', centre, { ...harm, damage: 1 });
    if (--computer.health > 0) return;
    by.computersDestroyed++;
    this.tell('destroyed', centre, { ...harm, damage: 0 });
  }

  isFalling(robot) {
    return this.isFree(robot, robot.x, robot.y + 1);
  }

  step(robot, way) {
    const x = K.modulo(robot.x + way, this.width);
    if (this.isFree(robot, x, robot.y)) {
      const downhill = this.isFree(robot, x, robot.y + 1) && !this.isFree(robot, x, robot.y + 2);
      if (downhill) robot.y++;
      this.seen.add(downhill ? 'rolled downhill' : 'rolled');
    } else if (this.isFree(robot, x, robot.y - 1)) {
      robot.y--;
      this.seen.add('climbed');
    } else {
      return;
    }
    if (Math.abs(x - robot.x) > 1) this.seen.add('crossed the seam');
    robot.x = x;
    robot.steps = (robot.steps + 1) % 35;
    if (robot.steps === 0) robot.cpu.memory[K.TURNS]++;
  }

  move(robot) {
    const falling = this.isFalling(robot);
    const speed = speedOf(robot);
    robot.fall = falling ? (robot.fall + 1) % 42 : 0;
    if (falling && robot.fall === 0) {
      robot.y++;
      this.seen.add(this.robotAt({ x: robot.x, y: robot.y + 6 }) ? 'landed on a robot' : 'fell');
    }
    if (falling || robot.held || speed === 0) {
      robot.roll = 0;
    } else if (isRunning(robot)) {
      robot.roll += Math.abs(speed);
      if (robot.roll < 420) return;
      robot.roll -= 420;
      this.step(robot, Math.sign(speed));
    }
  }

  shutDown(computer) {
    Object.assign(computer, { dead: true, orders: [], robotWaiting: false });
    Object.assign(computer, { making: 0, makingLeft: 0 });
    for (const robot of this.robots) {
      if (robot.owner === computer) Object.assign(robot, { transfers: [], transferLeft: 0 });
    }
  }

  settle(robot) {
    const { memory } = robot.cpu;
    const pixelsOn = (material) =>
      K.BODY.map(([dx, dy]) => ({ x: robot.x + dx, y: robot.y + dy })).filter(
        ({ x, y }) => this.material(x, y) === material,
      );
    if (this.cycle % 42 === 0) this.hurt(robot, pixelsOn(K.ACID).length, 'acid');
    if (memory[K.ALIVE] === 0) this.hurt(robot, robot.health, 'suicide');
    if (robot.health === 0) {
      for (const pixel of pixelsOn(K.EMPTY)) this.paint(pixel, K.METAL);
      this.robots = this.robots.filter((other) => other !== robot);
    } else if (memory[K.SOS] !== 0 && !robot.owner.dead && this.cycle - robot.lastSos >= 100) {
      robot.lastSos = this.cycle;
      memory[K.SOS] = 0;
      if (robot.owner.sos.length < 42) robot.owner.sos.push(robot.id);
      this.tell('sos', robot);
    }
    if (robot.inRay) this.seen.add(robot.cpu.waiting > 100 ? 'stunned in a nop' : 'stunned');
    robot.paralysed = robot.inRay;
    robot.inRay = false;
  }

  runCycle() {
    this.cycle++;
    for (const computer of this.computers) runFactory(this, computer);
    for (const robot of this.robots) runTransfer(this, robot);
    for (const robot of this.robots.filter(isRunning)) robot.cpu.cycle();
    for (const robot of this.robots.filter(isRunning)) useTool(this, robot);
    for (const robot of this.robots) this.move(robot);
    for (const missile of this.missiles) flyMissile(this, missile);
    for (const computer of this.computers) if (computer.health === 0) this.shutDown(computer);
    for (const robot of this.robots) this.settle(robot);
    if (!this.over && this.robots.some(({ owner }) => owner.dead)) this.seen.add('orphans');
  }

  advance(cycles) {
    for (let done = 0; done < cycles && !this.over; done++) this.runCycle();
  }
}
