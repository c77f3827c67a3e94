// Sensors are worked out only when they are read, and the camera only when its scene has changed.
import { Io } from '@bw/r42-vm';
import type { Devices, Machine, Processor } from '@bw/r42-vm/internal';
import { Material } from '@bw/terrain';
import { travel } from '@bw/terrain/internal';
import { CAMERA_RANGE } from '../rules.ts';
import { measureDistance } from '../sensors/camera.ts';
import { readSensor } from '../sensors/sensors.ts';
import { directionOf, tipOf } from '../world/rays.ts';
import { mayBeBeamed } from './beams.ts';
import type { CachedDraft, CachedRobot } from './caches.ts';
import { MISSILE_MARK } from './cells.ts';
import { noticeControl } from './notices.ts';
import { isSightFresh } from './sight.ts';

function look(draft: CachedDraft, robot: CachedRobot): void {
  const { strideX, strideY } = directionOf(draft, robot, Io.CAMERA);
  robot.distance = measureDistance(draft, robot);
  robot.lookedAt = draft.executedTo;
  robot.sightX = robot.x + travel(strideX, robot.distance || CAMERA_RANGE);
  robot.sightY = robot.y + travel(strideY, robot.distance || CAMERA_RANGE);
}

/** Programs ask in their tightest loops, and nearly always the answer is the bare cell. */
function feel(draft: CachedDraft, robot: CachedRobot): number {
  const tip = tipOf(draft, robot);
  const cell = draft.ground.cells[tip.index];
  const isBare = cell === Material.Empty ? !mayBeBeamed(draft, tip) : cell < MISSILE_MARK;
  return isBare ? cell : readSensor(draft, robot, Io.TOUCH);
}

/** A world, as its robots' processors see it. A class, so that all drafts share its methods' code. */
export class Wiring implements Devices {
  draft!: CachedDraft;
  readonly onRead = undefined;

  readSensor(_machine: Machine, { tag }: Processor, address: number): number {
    const { draft } = this;
    const robot = draft.robotsByTag[tag];
    if (address === Io.TOUCH) return feel(draft, robot);
    if (address !== Io.DISTANCE) return readSensor(draft, robot, address);
    if (!isSightFresh(draft, robot)) look(draft, robot);
    return robot.distance;
  }

  onWrite({ tag }: Processor, address: number, value: number, before: number): void {
    if (value !== before) noticeControl(this.draft, this.draft.robotsByTag[tag], address);
  }
}
