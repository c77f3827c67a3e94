// Sensors are worked out only when they are read.
import type { Devices, Machine, Processor } from '@bw/r42-vm/internal';
import { readSensor } from '../sensors/sensors.ts';
import type { CachedDraft } from './caches.ts';
import { noticeControl } from './notices.ts';

/** A world, as its robots' processors see it. A class, so that all drafts share its methods' code. */
export class RobotDevices implements Devices {
  draft!: CachedDraft;
  readonly onRead = undefined;

  readSensor(_machine: Machine, { tag }: Processor, address: number): number {
    return readSensor(this.draft, this.draft.robotsByTag[tag], address);
  }

  onWrite({ tag }: Processor, address: number, value: number, before: number): void {
    if (value !== before) noticeControl(this.draft, this.draft.robotsByTag[tag], address);
  }
}
