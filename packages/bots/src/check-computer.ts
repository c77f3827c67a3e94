import type { Computer } from '@bw/server-core';
import { throwBadArgument } from '@private/checks';

/** Catches a bot that is called, as in `bots: [raider()]`, where it should have been handed over. */
export function checkComputer(computer: Computer): void {
  if (typeof computer?.readGameInfo !== 'function')
    throwBadArgument(TypeError, 'computer', 'what playMatch or runBot gives a bot', computer);
}
