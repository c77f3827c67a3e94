import { Io, Memory } from './layout.ts';
import { type Machine, type Processor, TABLE } from './machine.ts';

const { ControlPage, SensorPage, Words } = Memory;
const { PC } = Io;

/** The banks lie just below the RAM in the arena. */
function bankIndex(processor: Processor, address: number): number {
  return (processor.ram + address - Words) | 0;
}

/** What the arena holds for a word of either bank. */
export function bankWord(machine: Machine, processor: Processor, address: number): number {
  return machine.words[bankIndex(processor, address)];
}

/** The host's read, which ignores the page table. */
export function readPhysical(machine: Machine, processor: Processor, address: number): number {
  const stick = address >> 8;
  if (stick === SensorPage) return machine.devices.readSensor(machine, processor, address);
  if (stick === ControlPage)
    return address === PC ? processor.pc : bankWord(machine, processor, address);
  if (stick < processor.sticks) return machine.words[processor.ram + address];
  return machine.devices.extraRam?.read(address) ?? 0;
}

/** The host's write, which ignores the page table and may reach both banks. */
export function writePhysical(
  machine: Machine,
  processor: Processor,
  address: number,
  value: number,
): void {
  const stick = address >> 8;
  if (address === PC) {
    processor.pc = value & 0xffff;
    processor.wait = 0;
  } else if (stick < processor.sticks) machine.words[processor.ram + address] = value;
  else if (stick >= ControlPage) machine.words[bankIndex(processor, address)] = value;
  else machine.devices.extraRam?.write(address, value);
}

function readBeyondRam(machine: Machine, processor: Processor, physical: number): number {
  const value = readPhysical(machine, processor, physical);
  if (physical > PC) machine.devices.onRead?.(physical, value);
  return value;
}

function writeBeyondRam(
  machine: Machine,
  processor: Processor,
  physical: number,
  value: number,
): void {
  if (physical === PC) {
    processor.pc = value & 0xffff;
  } else if (physical >> 8 === ControlPage) {
    const index = bankIndex(processor, physical);
    const before = machine.words[index];
    machine.words[index] = value;
    machine.devices.onWrite?.(processor, physical, value & 0xffff, before);
  } else machine.devices.extraRam?.write(physical, value);
}

function physicalAddress(words: Uint16Array, processor: Processor, address: number): number {
  if (address >> 8 > processor.lastRemapped) return address;
  return address ^ (words[processor.ram + TABLE + (address >> 8)] << 8);
}

/** A program's read, through the page table. */
export function readMapped(machine: Machine, processor: Processor, address: number): number {
  const { words } = machine;
  const physical = physicalAddress(words, processor, address);
  return physical >> 8 < processor.sticks
    ? words[processor.ram + physical]
    : readBeyondRam(machine, processor, physical);
}

/** A program's write, through the page table. */
export function writeMapped(
  machine: Machine,
  processor: Processor,
  address: number,
  value: number,
): void {
  const { words } = machine;
  const physical = physicalAddress(words, processor, address);
  if (physical >> 8 < processor.sticks) words[processor.ram + physical] = value;
  else writeBeyondRam(machine, processor, physical, value);
}
