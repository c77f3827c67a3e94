// Sensors are worked out only when they are read, and the camera only when its scene has changed.
import { Io } from '@bw/r42-vm';
import type { Devices, Machine, Processor } from '@bw/r42-vm/internal';
import { Material } from '@bw/terrain';
import { travel } from '@bw/terrain/internal';
import { CAMERA_RANGE } from '../rules.ts';
import { measureDistance } from '../sensors/camera.ts';
import { readSensor } from '../sensors/sensors.ts';
import type { Pixel } from '../world/draft.ts';
import { directionOf } from '../world/rays.ts';
import { mayBeBeamed } from './beams.ts';
import type { CachedDraft, CachedRobot, Loop } from './caches.ts';
import { MISSILE_MARK, rememberedTip } from './cells.ts';
import { endLoop, replayReading } from './loops.ts';
import { noticeControl } from './notices.ts';
import { isSightFresh } from './sight.ts';

const { ARM, ACTIVE, CAMERA, DISTANCE, TOUCH, TOUCH_RACE, TOUCH_ID, TOUCH_VPLA, HEALTH } = Io;

function look(draft: CachedDraft, robot: CachedRobot): void {
  const { strideX, strideY } = directionOf(draft, robot, CAMERA);
  robot.distance = measureDistance(draft, robot);
  robot.lookedAt = draft.executedTo;
  robot.sightX = robot.x + travel(strideX, robot.distance || CAMERA_RANGE);
  robot.sightY = robot.y + travel(strideY, robot.distance || CAMERA_RANGE);
}

/** Whether `TOUCH` is the bare cell at the tip, as it nearly always is in a program's tightest loop. */
function isBare(draft: CachedDraft, tip: Pixel): boolean {
  const cell = draft.ground.cells[tip.index];
  return cell === Material.Empty ? !mayBeBeamed(draft, tip) : cell < MISSILE_MARK;
}

function sense(draft: CachedDraft, robot: CachedRobot, address: number): number {
  if (address === TOUCH) {
    const tip = rememberedTip(draft, robot);
    if (isBare(draft, tip)) return draft.ground.cells[tip.index];
  } else if (address === DISTANCE) {
    if (!isSightFresh(draft, robot)) look(draft, robot);
    return robot.distance;
  }
  return readSensor(draft, robot, address);
}

/** Whether a reading can change with no notice to a loop. */
function isVolatile(draft: CachedDraft, robot: CachedRobot, address: number): boolean {
  if (address !== TOUCH && address !== TOUCH_RACE && address !== TOUCH_ID)
    return address === TOUCH_VPLA || address === HEALTH;
  const tip = rememberedTip(draft, robot);
  return draft.ground.cells[tip.index] === Material.Empty && mayBeBeamed(draft, tip);
}

function senseInLoop(draft: CachedDraft, loop: Loop, address: number): number {
  if (loop.isReplaying) return replayReading(loop);
  const { robot } = loop;
  const value = sense(draft, robot, address);
  const isProgramsRead = draft.executedTo < draft.cycle;
  if (!isProgramsRead) return value;
  loop.readings.push(value);
  if (address === DISTANCE) {
    loop.reachX = Math.max(loop.reachX, Math.abs(robot.sightX - robot.x));
    loop.reachY = Math.max(loop.reachY, Math.abs(robot.sightY - robot.y));
  }
  if (isVolatile(draft, robot, address)) endLoop(draft, robot);
  return value;
}

/** A loop may turn the arm and the camera and switch the tool, and change no other control. */
function writeInLoop(draft: CachedDraft, loop: Loop, address: number): void {
  if (loop.isReplaying) return;
  if (address === ARM || address === ACTIVE) loop.drivesArm = true;
  else if (address !== CAMERA) endLoop(draft, loop.robot);
  noticeControl(draft, loop.robot, address);
}

/** A world, as its robots' processors see it. A class, so that all drafts share its methods' code. */
export class Wiring implements Devices {
  draft!: CachedDraft;
  readonly onRead = undefined;

  readSensor(_machine: Machine, { tag }: Processor, address: number): number {
    const robot = this.draft.robotsByTag[tag];
    if (robot.loop === undefined) return sense(this.draft, robot, address);
    return senseInLoop(this.draft, robot.loop, address);
  }

  onWrite({ tag }: Processor, address: number, value: number, before: number): void {
    if (value === before) return;
    const robot = this.draft.robotsByTag[tag];
    if (robot.loop === undefined) noticeControl(this.draft, robot, address);
    else writeInLoop(this.draft, robot.loop, address);
  }
}
