import { Io, Memory } from './layout.ts';
import { type Machine, type Processor, shownStick, stickStart } from './machine.ts';

/** The host's read, which ignores the page table. */
export function readPhysical(machine: Machine, processor: Processor, address: number): number {
  const start = stickStart(processor, address >> 8);
  const stored = start === 0 ? 0 : machine.words[start + (address & 0xff)];
  return start === processor.sensors
    ? machine.devices.readSensor(processor, address, stored)
    : stored;
}

/** The host's write, which ignores the page table and may reach both banks. */
export function writePhysical(
  machine: Machine,
  processor: Processor,
  address: number,
  value: number,
): void {
  const start = stickStart(processor, address >> 8);
  if (start !== 0) machine.words[start + (address & 0xff)] = value;
  if (address === Io.PC) processor.wait = 0;
}

function physicalAddress(machine: Machine, processor: Processor, address: number): number {
  return (shownStick(machine, processor, address >> 8) << 8) | (address & 0xff);
}

/** A program's read that the page table cannot serve directly. */
export function readThroughBus(machine: Machine, processor: Processor, address: number): number {
  const physical = physicalAddress(machine, processor, address);
  const value = readPhysical(machine, processor, physical);
  if (physical > Io.PC) machine.devices.spy?.('read', physical, value);
  return value;
}

/** A program's write that the page table cannot serve directly. */
export function writeThroughBus(
  machine: Machine,
  processor: Processor,
  address: number,
  value: number,
): void {
  const physical = physicalAddress(machine, processor, address);
  if (physical >> 8 !== Memory.ControlPage) return;
  machine.words[processor.controls + (physical & 0xff)] = value;
  if (physical > Io.PC) machine.devices.spy?.('write', physical, value & 0xffff);
}
