import {
  advance,
  applyRequest,
  createWorld,
  Io,
  Item,
  inspectWorld,
  standings,
} from '@bw/server-core';
import { addSite, createTerrain, fillRect, Material, materialAt, terrainPixels } from '@bw/terrain';
import { program } from './programs.ts';

/** The first row of the floor, and the centre of a robot that stands on it. */
export const FLOOR = 73;
export const LEVEL = 67;

/**
 * A level floor of adamantite with zones on it. By default robots appear at x = 40 for race 0 and
 * at x = 168 for race 1. `paint` is a list of [material, x, y, width, height].
 */
export function flatMap({ width = 256, sites = [20, 148], paint = [] } = {}) {
  let terrain = createTerrain({ width, height: 110 });
  for (const [material, x, y, across = 1, down = 1] of [
    [Material.Adamantite, 0, FLOOR, width, 37],
    ...paint,
  ]) {
    terrain = fillRect(terrain, { x, y, width: across, height: down }, material);
  }
  return sites.reduce((map, x) => addSite(map, { x, y: 20 }), terrain);
}

/** A wall that stands on the floor. */
export const wall = (material, x, width = 1) => [material, x, FLOOR - 11, width, 11];

/** One robot of a stage, handled through its computer's requests. */
class Actor {
  constructor(stage, race, id) {
    Object.assign(this, { stage, race, id });
  }

  /** What can be seen of it, or `undefined` once it is dead. */
  get now() {
    const { robots } = inspectWorld(this.stage.world);
    return robots.find(({ race, id }) => race === this.race && id === this.id);
  }

  ask(type, fields) {
    return this.stage.ask({ type, robot: this.id, ...fields }, this.race);
  }

  /** One word, by its address or its name. */
  read(word) {
    return this.ask('readRobotMemory', { address: Io[word] ?? word, count: 1 }).words[0];
  }

  /** Writes I/O words, by name. */
  set(words) {
    for (const [name, word] of Object.entries(words))
      succeed(this.ask('writeRobotMemory', { address: Io[name], words: [word] }));
    return this;
  }

  load(source) {
    succeed(this.ask('writeRobotMemory', { address: 0, words: program(source), pc: 0 }));
    return this;
  }

  /** TOUCH, TOUCH_RACE, TOUCH_ID and TOUCH_VPLA. */
  touch(angle = this.read('ARM')) {
    this.set({ ARM: angle });
    return [...this.ask('readRobotMemory', { address: Io.TOUCH, count: 4 }).words];
  }

  look(angle) {
    return this.set({ CAMERA: angle }).read('DISTANCE');
  }

  /** Rolls so many pixels, or tries to, and stops. */
  roll(pixels) {
    this.set({ SPEED: 42 * Math.sign(pixels) });
    this.stage.run(10 * Math.abs(pixels));
    return this.set({ SPEED: 0 });
  }
}

function succeed(response) {
  if (!response.ok) throw new Error(`a request of the set-up failed: ${response.reason}`);
}

/** Holds the latest world, so that a test reads as before, moves and after. */
export class Stage {
  events = [];

  constructor({ timings = {}, cycles = 420_000, ...map } = {}) {
    this.world = createWorld({ terrain: flatMap(map), timings, cycles });
  }

  run(cycles) {
    this.world = advance(this.world, cycles, { onEvent: (event) => this.events.push(event) });
    return this;
  }

  /** Runs on to the next cycle that is a multiple of 42. */
  finishRound() {
    return this.run(42 - (this.world.cycle % 42));
  }

  /** The cycles that it takes for what `observe` gives to change. */
  cyclesUntilChange(observe, most = 2000) {
    const before = JSON.stringify(observe());
    for (let cycles = 1; cycles <= most; cycles++) {
      this.run(1);
      if (JSON.stringify(observe()) !== before) return cycles;
    }
    return Infinity;
  }

  ask(request, race = 0) {
    const { world, response } = applyRequest(this.world, race, request);
    this.world = world;
    return response;
  }

  order(items, race = 0) {
    for (const item of items) succeed(this.ask({ type: 'orderItem', item }, race));
    return this;
  }

  /** Orders items, and waits until they are made. */
  make(items, race = 0) {
    this.order(items, race);
    while (this.computer(race).orders.length > 0) this.run(10);
    return this;
  }

  /** Makes a robot, gives it parts, mounts the first if it is a tool, and rolls it away. */
  spawn({ race = 0, parts = [], roll = 0 } = {}) {
    this.make([...parts, Item.Robot], race);
    const robot = this.robot(race, this.events.findLast(({ type }) => type === 'born').id);
    for (const item of parts) succeed(robot.ask('giveToRobot', { item }));
    const { transfer, toolChange } = this.world.timings;
    if (parts[0] <= Item.Launch) robot.set({ TOOL: parts[0] });
    if (parts.length > 0) this.run(parts.length * transfer + toolChange);
    return robot.roll(roll);
  }

  robot(race, id) {
    return new Actor(this, race, id);
  }

  computer(race = 0) {
    return inspectWorld(this.world).computers[race];
  }

  info(race = 0) {
    return this.ask({ type: 'readGameInfo' }, race);
  }

  standing(race) {
    return standings(this.world).find((standing) => standing.race === race);
  }

  get missiles() {
    return inspectWorld(this.world).missiles;
  }

  /** The pixels of metal on the map. */
  get metal() {
    return terrainPixels(this.world.terrain).filter((pixel) => pixel === Material.Metal).length;
  }

  at(x, y) {
    return materialAt(this.world.terrain, x, y);
  }

  eventsOf(type) {
    return this.events.filter((event) => event.type === type);
  }
}

/** Parks a robot with a stun ray that points up at the computer on its right, and leaves it off. */
export function besieger(stage, race = 0) {
  return stage.spawn({ race, parts: [Item.Stun], roll: 112 }).set({ ARM: 90 });
}

/** Room for three, at the same spacing: the match goes on when one computer dies. */
export const THREE_PLAYERS = { width: 384, sites: [20, 148, 276], timings: { drain: 1 } };
