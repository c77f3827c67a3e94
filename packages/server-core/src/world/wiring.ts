import { Io } from '@bw/r42-vm';
import type { Devices, Machine, Processor } from '@bw/r42-vm/internal';
import { readSensor } from '../sensors.ts';
import { summonMotor, summonTool } from './coasting.ts';
import type { Draft } from './draft.ts';
import type { Robot } from './robot.ts';

const { SPEED, ARM, CAMERA, TOOL, ACTIVE, SOS, ALIVE } = Io;

/** Tells whichever phase depends on a word that it changed. */
export function noticeControl(draft: Draft, robot: Robot, address: number): void {
  if (address === ARM) robot.tipIndex = 0;
  if (address === ARM || address === ACTIVE || address === TOOL) summonTool(draft, robot);
  else if (address === CAMERA) robot.lookedAt = -1;
  else if (address === SPEED) summonMotor(draft, robot);
  else if (address === SOS || address === ALIVE) draft.eventful = true;
}

/** A world, as its robots' processors see it. A class, so that all drafts share its methods' code. */
export class Wiring implements Devices {
  draft!: Draft;
  /** Every robot of the draft, dead ones too, by its processor's tag. */
  readonly robots: Robot[] = [];
  readonly onRead = undefined;

  readSensor(_machine: Machine, { tag }: Processor, address: number): number {
    return readSensor(this.draft, this.robots[tag], address);
  }

  onWrite({ tag }: Processor, address: number, value: number, before: number): void {
    if (value !== before) noticeControl(this.draft, this.robots[tag], address);
  }
}
