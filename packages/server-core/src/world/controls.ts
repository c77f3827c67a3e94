// A robot's memory, as the rules and its computer reach it.
import { bankWord, writePhysical } from '@bw/r42-vm/internal';
import { cached } from '../shortcuts/caches.ts';
import { noticeControl, noticeHostWrite } from '../shortcuts/notices.ts';
import type { Draft, Robot } from './draft.ts';

/** A word of the read-write bank, other than the PC. */
export function control(draft: Draft, robot: Robot, address: number): number {
  return bankWord(draft.machine, robot.processor, address);
}

export function signedControl(draft: Draft, robot: Robot, address: number): number {
  return (control(draft, robot, address) << 16) >> 16;
}

export function setControl(draft: Draft, robot: Robot, address: number, value: number): void {
  writePhysical(draft.machine, robot.processor, address, value);
  noticeControl(cached(draft), cached(robot), address);
}

/** Writes any physical words, the PC among them. */
export function writeWords(
  draft: Draft,
  robot: Robot,
  address: number,
  words: ArrayLike<number>,
): void {
  noticeHostWrite(cached(draft));
  for (let i = 0; i < words.length; i++) setControl(draft, robot, address + i, words[i]);
}
