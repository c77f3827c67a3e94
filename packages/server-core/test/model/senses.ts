import * as K from './space.ts';

const NOBODY = { race: 0xffff, id: 0xffff };

export const isRunning = (robot) => !robot.paralysed && !robot.owner.dead;
export const onArm = (robot) => (robot.bareFor > 0 ? 0 : robot.tool);

export function stunRay(world, robot) {
  const stops = (pixel) => ![K.EMPTY, K.ZONE].includes(pixel.material) || world.robotAt(pixel);
  return world.cast(robot, K.ARM, 21, stops);
}

function buildBeam(world, robot) {
  return world.cast(
    robot,
    K.ARM,
    42,
    (pixel) => pixel.material !== K.EMPTY || world.robotAt(pixel),
  );
}

export function pixelBeingBuilt(world, robot) {
  const { passed, hit } = buildBeam(world, robot);
  const founded = [K.METAL, K.ADAMANTITE, K.ZONE].includes(hit?.material) && !world.robotAt(hit);
  return founded ? passed.at(-1) : undefined;
}

/** The ray of a stun ray or a builder that is on, or `undefined`. */
export function beamOf(world, robot) {
  if (!isRunning(robot) || robot.cpu.memory[K.ACTIVE] === 0) return undefined;
  if (onArm(robot) === K.OBJ.STUN) return stunRay(world, robot);
  return onArm(robot) === K.OBJ.BUILD && robot.owner.energy > 0
    ? buildBeam(world, robot)
    : undefined;
}

export function distance(world, robot) {
  const overlaps = (race) =>
    K.BODY.some(([dx, dy]) => world.inZone(race, robot.x + dx, robot.y + dy));
  const shows = (pixel) =>
    pixel.material === K.ZONE ? !overlaps(world.raceAt(pixel)) : pixel.material !== K.EMPTY;
  const stops = (pixel) => shows(pixel) || world.robotAt(pixel) || world.missileAt(pixel);
  return world.cast(robot, K.CAMERA, 100, stops).hit?.step ?? 0;
}

export function touch(world, robot) {
  const tip = world.tip(robot);
  const isTip = (pixel) => pixel?.x === tip.x && pixel.y === tip.y;
  const felt = (matter, { race, id } = NOBODY) => ({ matter, race, id });
  if (world.robotAt(tip)) return felt(K.ROBOT, world.robotAt(tip));
  if (world.missileAt(tip)) return felt(K.MISSILE, world.missileAt(tip));
  if ([K.COMPUTER, K.ZONE].includes(tip.material))
    return felt(tip.material, { ...NOBODY, race: world.raceAt(tip) });
  if (tip.material !== K.EMPTY) return felt(tip.material);

  const using = (tool) => world.robots.filter((each) => each.tool === tool && beamOf(world, each));
  const crossing = (tool) =>
    using(tool).find((other) => other !== robot && beamOf(world, other).passed.some(isTip));
  if (using(K.OBJ.BUILD).some((builder) => isTip(pixelBeingBuilt(world, builder))))
    return felt(K.BUILDING);
  if (crossing(K.OBJ.STUN)) return felt(K.STUN_BEAM, crossing(K.OBJ.STUN));
  if (crossing(K.OBJ.BUILD)) return felt(K.BUILD_BEAM, crossing(K.OBJ.BUILD));
  return felt(K.EMPTY);
}

export const toolBits = (robot) => robot.tools.reduce((bits, tool) => bits + 2 ** tool, 0);

/** By address, from FF00h. */
const SENSORS = [
  (_, robot) => robot.race,
  distance,
  (world, robot) => touch(world, robot).matter,
  (world, robot) => touch(world, robot).race,
  (world, robot) => touch(world, robot).id,
  (world, robot) => {
    const { race, id } = touch(world, robot);
    return world.robot(race, id)?.cpu.memory[K.VPLA] ?? 0;
  },
  (world, robot) => world.across(world.sites[robot.race].x + 15, robot.x - 5),
  (world, robot) => robot.y - 5 - (world.sites[robot.race].y + 42),
  (_, robot) => robot.missiles,
  (_, robot) => robot.health,
  (_, robot) => toolBits(robot),
];

export function readPhysical(world, robot, address) {
  if (address < 0xff00) return robot.cpu.memory[address];
  return K.modulo(SENSORS[address - 0xff00]?.(world, robot) ?? 0, 0x10000);
}
