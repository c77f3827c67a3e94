// The rules of robots, written naively and apart from src/, to hold maps and routes against.
import { Material, rayPixels, terrainPixels } from '@bw/terrain';

const { Empty, Acid, Metal, Adamantite, Computer, Zone } = Material;

function disc(radiusSquared) {
  const offsets = [];
  for (let y = -9; y <= 9; y++) {
    for (let x = -9; x <= 9; x++) if (x * x + y * y <= radiusSquared) offsets.push({ x, y });
  }
  return offsets;
}

const BODY = disc(30);
const BLAST = disc(72);
const isOutside = ({ x, y }) => x * x + y * y > 30;
const RAYS = Array.from({ length: 360 }, (_, angle) =>
  rayPixels({ x: 0, y: 0, angle, range: 100 }).filter(isOutside),
);
const rayOf = (angle, range) => RAYS[angle].slice(0, RAYS[angle].length - 100 + range);
const TIPS = new Set(RAYS.map(([tip]) => `${tip.x},${tip.y}`));
const isSolid = (material) =>
  material === Metal || material === Adamantite || material === Computer;

export class Robot {
  /** Steps that needed digging. */
  metal = 0;

  constructor(terrain, site) {
    this.terrain = terrain;
    this.pixels = terrainPixels(terrain);
    this.x = (terrain.sites[site].x + 20) % terrain.width;
    this.y = terrain.sites[site].y + 47;
  }

  index(dx, dy) {
    const { width } = this.terrain;
    return (this.y + dy) * width + ((this.x + dx + 2 * width) % width);
  }

  at(dx, dy) {
    return this.pixels[this.index(dx, dy)] ?? Adamantite;
  }

  fits(dx, dy) {
    return BODY.every(({ x, y }) => !isSolid(this.at(x + dx, y + dy)));
  }

  move(dx, dy) {
    this.x = (this.x + dx + this.terrain.width) % this.terrain.width;
    this.y += dy;
    if (BODY.some(({ x, y }) => this.at(x, y) === Acid)) this.fail('touches acid');
  }

  fail(problem) {
    throw new Error(`the robot at (${this.x}, ${this.y}) ${problem}`);
  }

  /** One try at a step. It returns whether the robot moved. */
  roll(direction) {
    if (this.fits(0, 1)) this.fail('rolls while it falls');
    const dy = [0, -1].find((rise) => this.fits(direction, rise));
    if (dy !== undefined) this.move(direction, dy);
    return dy !== undefined;
  }

  fall() {
    while (this.fits(0, 1)) this.move(0, 1);
  }

  /** Hammers the metal that keeps it from that place. */
  dig(dx, dy) {
    const metal = BODY.filter(({ x, y }) => this.at(x + dx, y + dy) === Metal);
    for (const { x, y } of metal) {
      if (!TIPS.has(`${x + dx},${y + dy}`)) this.fail('cannot reach a pixel with its arm');
      this.pixels[this.index(x + dx, y + dy)] = Empty;
    }
    if (metal.length > 0) this.metal++;
  }

  /** Fires level at any metal that is close ahead, from where the blast cannot hurt it. */
  blast(direction) {
    const hit = rayOf(direction > 0 ? 0 : 180, 16).find(
      ({ x }) => ![Empty, Zone].includes(this.at(x, 0)),
    );
    if (!hit || this.at(hit.x, 0) !== Metal) return false;
    if (Math.abs(hit.x) < 14) this.fail('has no room to fire');
    for (const { x, y } of BLAST) {
      if (this.at(hit.x + x, y) === Metal) this.pixels[this.index(hit.x + x, y)] = Empty;
    }
    return true;
  }

  /** Lays what the builder can of the row under the robot, up to `reach` ahead. */
  layDeck(direction, reach) {
    const lay = (_, angle) => {
      const ray = rayOf(angle, 42);
      const step = ray.findIndex(({ x, y }) => this.at(x, y) !== Empty);
      if (step < 1 || ![Metal, Adamantite, Zone].includes(this.at(ray[step].x, ray[step].y)))
        return false;
      const { x, y } = ray[step - 1];
      if (y !== 6 || x * direction <= 0 || x * direction > reach) return false;
      this.pixels[this.index(x, y)] = Metal;
      return true;
    };
    let laid = 0;
    while (RAYS.some(lay)) laid++;
    return laid;
  }

  /** Whole degrees miss some pixels from any one place, so it builds from two, a step apart. */
  bridge(direction) {
    let gap = 0;
    while (this.at((gap + 1) * direction, 6) === Empty) gap++;
    for (let laid = 1; laid > 0; ) {
      laid = this.layDeck(direction, gap);
      this.roll(direction);
      laid += this.layDeck(direction, gap - 1);
      this.roll(-direction);
    }
  }

  /** Whether it stands on the brink of a gap that it would sink into. */
  isOnBrink(direction) {
    return (
      isSolid(this.at(0, 6)) && [1, 2, 3, 4, 5].every((n) => this.at(n * direction, 6) === Empty)
    );
  }

  canStun(site) {
    const { width, sites } = this.terrain;
    return [90, 0, 180, 270].some((angle) => {
      const hit = rayOf(angle, 21).find(({ x, y }) => ![Empty, Zone].includes(this.at(x, y)));
      if (!hit) return false;
      const [across, down] = [
        (this.x + hit.x - sites[site].x + 2 * width) % width,
        this.y + hit.y - sites[site].y,
      ];
      return across < 42 && down >= 0 && down < 42;
    });
  }
}

/** Sends a simple robot one way until it is in the next zone, or throws. */
export function raid(terrain, from, direction, tool) {
  const { sites, width } = terrain;
  const to = (from + direction + sites.length) % sites.length;
  const robot = new Robot(terrain, from);
  do {
    if (tool === 'hammer') robot.dig(direction, 0);
    else while (robot.blast(direction));
    if (!robot.roll(direction)) robot.fail('is stuck');
    robot.fall();
    if (![-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5].some((dx) => robot.at(dx, 6) === Adamantite))
      robot.fail('has left the floor');
  } while (robot.x !== (sites[to].x + 20) % width);
  if (!robot.canStun(to)) robot.fail('is out of range');
  return robot;
}

/** Makes a robot take each step of a route by the rules, or throws. */
export function follow(terrain, from, to, { path }) {
  const robot = new Robot(terrain, from);
  const isAt = ({ x, y }) => robot.x === x && robot.y === y;
  const directionTo = ({ x }) =>
    [-1, 0, 1].find((dx) => (robot.x + dx + terrain.width) % terrain.width === x);
  let bridges = 0;
  if (!isAt(path[0])) robot.fail('is not at the start');
  for (let index = 1; index < path.length; index++) {
    const dx = directionTo(path[index]);
    const dy = path[index].y - robot.y;
    // A route that runs level where the robot would drop has a bridge.
    const isLevel = path.slice(index, index + 4).filter(({ y }) => y === robot.y).length === 4;
    if (isLevel && robot.isOnBrink(dx) && robot.fits(3 * dx, 1)) {
      robot.bridge(dx);
      bridges++;
      // It may dip a pixel into the crack that the builder cannot reach.
      for (const end = index + 5; index <= end; index++) {
        if (!robot.roll(dx)) robot.fail('is stuck on its bridge');
        robot.fall();
      }
      index--;
    } else {
      robot.dig(dx, dy);
      if (dx !== 0) robot.roll(dx);
      else if (robot.fits(0, 1)) robot.move(0, 1);
    }
    if (!isAt(path[index])) robot.fail(`is not at (${path[index].x}, ${path[index].y})`);
  }
  if (robot.fits(0, 1) || !robot.canStun(to)) robot.fail('does not stand in range');
  return { metal: robot.metal, bridges };
}
