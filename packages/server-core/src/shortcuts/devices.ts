// Sensors are worked out only when they are read.
import { Io } from '@bw/r42-vm';
import type { Devices, Machine, Processor } from '@bw/r42-vm/internal';
import { Material } from '@bw/terrain';
import { readSensor } from '../sensors/sensors.ts';
import type { Pixel } from '../world/draft.ts';
import { mayBeBeamed } from './beams.ts';
import type { CachedDraft, CachedRobot } from './caches.ts';
import { MISSILE_MARK, rememberedTip } from './cells.ts';
import { noticeControl } from './notices.ts';

const { TOUCH } = Io;

/** Whether `TOUCH` is the bare cell at the tip, as it nearly always is in a program's tightest loop. */
function isBare(draft: CachedDraft, tip: Pixel): boolean {
  const cell = draft.ground.cells[tip.index];
  return cell === Material.Empty ? !mayBeBeamed(draft, tip) : cell < MISSILE_MARK;
}

function sense(draft: CachedDraft, robot: CachedRobot, address: number): number {
  if (address === TOUCH) {
    const tip = rememberedTip(draft, robot);
    if (isBare(draft, tip)) return draft.ground.cells[tip.index];
  }
  return readSensor(draft, robot, address);
}

/** A world, as its robots' processors see it. A class, so that all drafts share its methods' code. */
export class RobotDevices implements Devices {
  draft!: CachedDraft;
  readonly onRead = undefined;

  readSensor(_machine: Machine, { tag }: Processor, address: number): number {
    return sense(this.draft, this.draft.robotsByTag[tag], address);
  }

  onWrite({ tag }: Processor, address: number, value: number, before: number): void {
    if (value !== before) noticeControl(this.draft, this.draft.robotsByTag[tag], address);
  }
}
