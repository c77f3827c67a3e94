import { Io, Memory } from './layout.ts';
import { type Machine, type Processor, shownStick } from './machine.ts';

// Copied, because engines fold a module's own constants into the code, and not imported ones.
const { ControlPage, SensorPage, Words } = Memory;
const { PC } = Io;

/** The host's read, which ignores the page table. The banks lie just below the RAM in the arena. */
export function readPhysical(machine: Machine, processor: Processor, address: number): number {
  const stick = address >> 8;
  if (stick < ControlPage)
    return stick < processor.sticks ? machine.words[processor.ram + address] : 0;
  const stored = machine.words[processor.ram + address - Words];
  return stick === SensorPage ? machine.devices.readSensor(processor, address, stored) : stored;
}

/** The host's write, which ignores the page table and may reach both banks. */
export function writePhysical(
  machine: Machine,
  processor: Processor,
  address: number,
  value: number,
): void {
  const stick = address >> 8;
  if (stick < processor.sticks) machine.words[processor.ram + address] = value;
  else if (stick >= ControlPage) machine.words[processor.ram + address - Words] = value;
  if (address === PC) processor.wait = 0;
}

function physicalAddress(machine: Machine, processor: Processor, address: number): number {
  return (shownStick(machine, processor, address >> 8) << 8) | (address & 0xff);
}

/** A program's read, through the page table. */
export function readMapped(machine: Machine, processor: Processor, address: number): number {
  const physical = physicalAddress(machine, processor, address);
  if (physical >> 8 < processor.sticks) return machine.words[processor.ram + physical];
  const value = readPhysical(machine, processor, physical);
  if (physical > PC) machine.devices.spy?.('read', physical, value);
  return value;
}

/** A program's write, through the page table. */
export function writeMapped(
  machine: Machine,
  processor: Processor,
  address: number,
  value: number,
): void {
  const physical = physicalAddress(machine, processor, address);
  if (physical >> 8 < processor.sticks) {
    machine.words[processor.ram + physical] = value;
  } else if (physical >> 8 === ControlPage) {
    machine.words[processor.ram + physical - Words] = value;
    if (physical > PC) machine.devices.spy?.('write', physical, value & 0xffff);
  }
}
