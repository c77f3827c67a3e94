// A robot's memory, as the rules and its computer reach it.
import { bankWord, readPhysical, writePhysical } from '@bw/r42-vm/internal';
import { cached } from '../shortcuts/caches.ts';
import { noticeControl } from '../shortcuts/notices.ts';
import type { Draft, Robot } from './draft.ts';

/** A word of the read-write bank, other than the PC. */
export function control(draft: Draft, robot: Robot, address: number): number {
  return bankWord(draft.machine, robot.processor, address);
}

export function signedControl(draft: Draft, robot: Robot, address: number): number {
  return (control(draft, robot, address) << 16) >> 16;
}

export function readWords(draft: Draft, robot: Robot, address: number, count: number): Uint16Array {
  const words = new Uint16Array(count);
  for (let i = 0; i < count; i++)
    words[i] = readPhysical(draft.machine, robot.processor, address + i);
  return words;
}

/** Writes any physical words, the PC among them. */
export function writeWords(
  draft: Draft,
  robot: Robot,
  address: number,
  words: ArrayLike<number>,
): void {
  for (let i = 0; i < words.length; i++) {
    writePhysical(draft.machine, robot.processor, address + i, words[i]);
    noticeControl(cached(draft), cached(robot), address + i);
  }
}

export function setControl(draft: Draft, robot: Robot, address: number, value: number): void {
  writeWords(draft, robot, address, [value]);
}
