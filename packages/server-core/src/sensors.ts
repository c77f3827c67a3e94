import { Io } from '@bw/r42-vm';
import { offsetX, ROBOT_RADIUS } from '@bw/terrain/internal';
import { measureDistance } from './camera.ts';
import { NOBODY, touch, touchedMatter } from './touch.ts';
import type { Draft } from './world/draft.ts';
import { control, type Robot, robotKey, VPLA } from './world/robot.ts';

const { DISTANCE, TOUCH, TOUCH_RACE, TOUCH_ID, TOUCH_VPLA, X, Y, RACE, MISSILES, HEALTH, TOOLS } =
  Io;

function touchedVpla(draft: Draft, robot: Robot): number {
  const { race, id } = touch(draft, robot);
  const other = id === NOBODY ? undefined : draft.robotsByKey.get(robotKey(race, id));
  return other ? control(draft, other, VPLA) : 0;
}

/** A word of the read-only bank, worked out at the moment when it is read. */
export function readSensor(draft: Draft, robot: Robot, address: number): number {
  switch (address) {
    case DISTANCE:
      return measureDistance(draft, robot);
    case TOUCH:
      return touchedMatter(draft, robot);
    case TOUCH_RACE:
      return touch(draft, robot).race;
    case TOUCH_ID:
      return touch(draft, robot).id;
    case TOUCH_VPLA:
      return touchedVpla(draft, robot);
    case X:
      return offsetX(robot.owner.zone.x, robot.x - ROBOT_RADIUS, draft.ground.width) & 0xffff;
    case Y:
      return (robot.y - ROBOT_RADIUS - robot.owner.zone.y) & 0xffff;
    case RACE:
      return robot.race;
    case MISSILES:
      return robot.missiles;
    case HEALTH:
      return robot.health;
    case TOOLS:
      return robot.tools;
    default:
      return 0;
  }
}
