// The naive model is docs/bubble-world/rules.md as plainly as can be: a flat picture, every robot on every cycle,
// and nothing remembered. It shares no code and no constant with the package.

export const [EMPTY, BUILD_BEAM, STUN_BEAM, BUILDING] = [0, 1, 2, 3];
export const [ACID, MISSILE, METAL, ADAMANTITE, ROBOT, COMPUTER, ZONE] = [5, 6, 7, 8, 9, 10, 11];
export const OBJ = { BUILD: 1, HAMMER: 2, STUN: 3, LAUNCH: 4, MISSILE: 5, RAM: 6, ROBOT: 7 };
export const [PC, SPEED, ARM, CAMERA, TOOL, ACTIVE, TURNS, SOS, ALIVE, VPLA] = Array.from(
  { length: 10 },
  (_, i) => 0xfe00 + i,
);

export const modulo = (value, size) => ((value % size) + size) % size;
export const signed = (word) => (word < 0x8000 ? word : word - 0x10000);
export const angleOf = (robot, word) => modulo(signed(robot.cpu.memory[word]), 360);
export const isSolid = (material) => [METAL, ADAMANTITE, COMPUTER].includes(material);

function disc(radiusSquared) {
  const offsets = [];
  for (let dy = -9; dy <= 9; dy++) {
    for (let dx = -9; dx <= 9; dx++) if (dx * dx + dy * dy <= radiusSquared) offsets.push([dx, dy]);
  }
  return offsets;
}
export const BODY = disc(30);
export const BLAST = disc(72);

// The nudge settles the exact halves of 30° and 60°, which floats miss by a hair.
const round = (value) => Math.sign(value) * Math.floor(Math.abs(value) + 0.5 + 1e-9);

/** The map, and what stands on it. */
export class Space {
  robots = [];
  missiles = [];

  constructor({ width, height, pixels, sites }) {
    Object.assign(this, { width, height, sites, pixels: Uint8Array.from(pixels) });
  }

  material(x, y) {
    if (y < 0 || y >= this.height) return ADAMANTITE;
    return this.pixels[y * this.width + modulo(x, this.width)];
  }

  paint({ x, y }, material) {
    this.pixels[y * this.width + modulo(x, this.width)] = material;
  }

  /** From one x to another, the shorter way round. */
  across(from, to) {
    const rightward = modulo(to - from, this.width);
    return rightward * 2 >= this.width ? rightward - this.width : rightward;
  }

  covers(robot, x, y) {
    return Math.abs(y - robot.y) <= 5 && this.across(robot.x, x) ** 2 + (y - robot.y) ** 2 <= 30;
  }

  robotAt({ x, y }) {
    return this.robots.find((robot) => this.covers(robot, x, y));
  }

  missileAt({ x, y }) {
    return this.missiles.find((missile) => {
      const pixel = this.rayStep(missile, missile.angle, missile.step);
      return pixel.x === x && pixel.y === y;
    });
  }

  /** The robots that a sphere centred here would overlap. */
  robotsInTheWay(x, y) {
    return this.robots.filter(
      (robot) =>
        Math.abs(this.across(robot.x, x)) <= 10 &&
        Math.abs(robot.y - y) <= 10 &&
        BODY.some(([dx, dy]) => this.covers(robot, x + dx, y + dy)),
    );
  }

  isFree(robot, x, y) {
    return (
      BODY.findLast(([dx, dy]) => isSolid(this.material(x + dx, y + dy))) === undefined &&
      this.robotsInTheWay(x, y).every((other) => other === robot)
    );
  }

  inZone(race, x, y) {
    const site = this.sites[race];
    return modulo(x - site.x - 15, this.width) < 11 && y >= site.y + 42 && y < site.y + 53;
  }

  /** The race whose computer or zone has this pixel. */
  raceAt({ x, y }) {
    return this.sites.findIndex(
      (site, race) =>
        this.inZone(race, x, y) ||
        (modulo(x - site.x, this.width) < 42 && y >= site.y && y < site.y + 42),
    );
  }

  rayStep(from, angle, step) {
    const radians = (angle * Math.PI) / 180;
    const x = modulo(from.x + round(step * Math.cos(radians)), this.width);
    const y = from.y - round(step * Math.sin(radians));
    return { x, y, step, material: this.material(x, y) };
  }

  /** The steps of a robot's ray, without its own pixels, and the first of them that `stops` it. */
  cast(robot, word, range, stops) {
    const passed = [];
    for (let step = 1; step <= range; step++) {
      const pixel = this.rayStep(robot, angleOf(robot, word), step);
      if (this.covers(robot, pixel.x, pixel.y)) continue;
      if (stops(pixel)) return { passed, hit: pixel };
      passed.push(pixel);
    }
    return { passed, hit: undefined };
  }

  tip(robot) {
    return this.cast(robot, ARM, 100, () => true).hit;
  }
}
