import { Io } from '@bw/r42-vm';
import { offsetX } from '@bw/terrain/internal';
import { control } from '../world/controls.ts';
import type { Draft, Robot } from '../world/draft.ts';
import { findRobot } from '../world/robot.ts';
import { measureDistance } from './camera.ts';
import { touch } from './touch.ts';

const { DISTANCE, TOUCH, TOUCH_RACE, TOUCH_ID, TOUCH_VPLA, X, Y, RACE, MISSILES, HEALTH, TOOLS } =
  Io;

function touchedVpla(draft: Draft, robot: Robot): number {
  const { race, id } = touch(draft, robot);
  const other = findRobot(draft, race, id);
  return other ? control(draft, other, Io.VPLA) : 0;
}

/** A word of the read-only bank, as it is at this moment. */
export function readSensor(draft: Draft, robot: Robot, address: number): number {
  switch (address) {
    case TOUCH:
      return touch(draft, robot).matter;
    case X:
      return offsetX(robot.owner.birthplace.x, robot.x, draft.ground.width) & 0xffff;
    case Y:
      return (robot.y - robot.owner.birthplace.y) & 0xffff;
    case DISTANCE:
      return measureDistance(draft, robot);
    case TOUCH_RACE:
      return touch(draft, robot).race;
    case TOUCH_ID:
      return touch(draft, robot).id;
    case TOUCH_VPLA:
      return touchedVpla(draft, robot);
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
