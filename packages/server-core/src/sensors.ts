import { Io } from '@bw/r42-vm';
import { offsetX } from '@bw/terrain/internal';
import { measureDistance } from './camera.ts';
import { NOBODY, touch } from './touch.ts';
import { BODY } from './world/body.ts';
import type { Draft } from './world/draft.ts';
import { control, type Robot, robotKey, VPLA } from './world/robot.ts';

/** From a robot's centre to its top edge, and to its left edge. BODY may load after this module. */
function toEdge(): number {
  return BODY[0].y;
}

function touchedVpla(draft: Draft, robot: Robot): number {
  const { race, id } = touch(draft, robot);
  const other = id === NOBODY ? undefined : draft.robotsByKey.get(robotKey(race, id));
  return other ? control(draft, other, VPLA) : 0;
}

/** A word of the read-only bank, worked out at the moment when it is read. */
export function readSensor(draft: Draft, robot: Robot, address: number): number {
  switch (address) {
    case Io.DISTANCE:
      return measureDistance(draft, robot);
    case Io.TOUCH:
      return touch(draft, robot).matter;
    case Io.TOUCH_RACE:
      return touch(draft, robot).race;
    case Io.TOUCH_ID:
      return touch(draft, robot).id;
    case Io.TOUCH_VPLA:
      return touchedVpla(draft, robot);
    case Io.X:
      return offsetX(robot.owner.zone.x, robot.x + toEdge(), draft.ground.width) & 0xffff;
    case Io.Y:
      return (robot.y + toEdge() - robot.owner.zone.y) & 0xffff;
    case Io.RACE:
      return robot.race;
    case Io.MISSILES:
      return robot.missiles;
    case Io.HEALTH:
      return robot.health;
    case Io.TOOLS:
      return robot.tools;
    default:
      return 0;
  }
}
