// Sensors are worked out only when they are read, and the camera only when its scene has changed.
import { Io } from '@bw/r42-vm';
import type { Devices, Machine, Processor } from '@bw/r42-vm/internal';
import { travel } from '@bw/terrain/internal';
import { CAMERA_RANGE } from '../rules.ts';
import { measureDistance } from '../sensors/camera.ts';
import { readSensor } from '../sensors/sensors.ts';
import { directionOf } from '../world/rays.ts';
import type { CachedDraft, CachedRobot } from './caches.ts';
import { noticeControl } from './notices.ts';
import { isSightFresh } from './sight.ts';

function look(draft: CachedDraft, robot: CachedRobot): void {
  const { strideX, strideY } = directionOf(draft, robot, Io.CAMERA);
  robot.distance = measureDistance(draft, robot);
  robot.lookedAt = draft.executedTo;
  robot.sightX = robot.x + travel(strideX, robot.distance || CAMERA_RANGE);
  robot.sightY = robot.y + travel(strideY, robot.distance || CAMERA_RANGE);
}

/** A world, as its robots' processors see it. A class, so that all drafts share its methods' code. */
export class Wiring implements Devices {
  draft!: CachedDraft;
  readonly onRead = undefined;

  readSensor(_machine: Machine, { tag }: Processor, address: number): number {
    const { draft } = this;
    const robot = draft.robotsByTag[tag];
    if (address !== Io.DISTANCE) return readSensor(draft, robot, address);
    if (!isSightFresh(draft, robot)) look(draft, robot);
    return robot.distance;
  }

  onWrite({ tag }: Processor, address: number, value: number, before: number): void {
    if (value !== before) noticeControl(this.draft, this.draft.robotsByTag[tag], address);
  }
}
