import { Memory } from '@bw/r42-vm';
import { isWord } from '@bw/r42-vm/internal';
import { isIntegerIn, isObject } from '@private/checks';
import { type ComputerRequest, KEEP_PC } from './types.ts';

function isByte(value: unknown): value is number {
  return isIntegerIn(value, 0, 0xff);
}

function isAddress(value: unknown): value is number {
  return isIntegerIn(value, 0, Memory.Words - 1);
}

function isCount(value: unknown): value is number {
  return isIntegerIn(value, 0, Memory.Words);
}

export function copyWords(value: unknown): Uint16Array | undefined {
  if (!isObject(value) || !isCount(value.length)) return undefined;
  const words = new Uint16Array(value.length);
  for (let i = 0; i < words.length; i++) {
    const word = value[i];
    if (!isWord(word)) return undefined;
    words[i] = word;
  }
  return words;
}

/** A private copy of a request whose fields all fit their 1998 types, or else `undefined`. */
export function parseRequest(input: unknown): ComputerRequest | undefined {
  if (!isObject(input)) return undefined;
  const { type, robot, item, address, count, pc = KEEP_PC } = input;
  switch (type) {
    case 'readGameInfo':
      return { type };
    case 'orderItem':
      return isByte(item) ? { type, item } : undefined;
    case 'giveToRobot':
    case 'takeFromRobot':
      return isByte(robot) && isByte(item) ? { type, robot, item } : undefined;
    case 'readRobotMemory':
      return isByte(robot) && isAddress(address) && isCount(count)
        ? { type, robot, address, count }
        : undefined;
    case 'writeRobotMemory': {
      const words = copyWords(input.words);
      return words && isByte(robot) && isAddress(address) && isAddress(pc)
        ? { type, robot, address, words, pc }
        : undefined;
    }
    default:
      return undefined;
  }
}
