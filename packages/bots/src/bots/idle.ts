import type { Bot } from '@bw/server-core';
import { checkComputer } from '../check-computer.ts';

/**
 * Builds nothing and waits for the end: a first target.
 *
 * @group Built-in bots
 */
export const idle: Bot = async (computer): Promise<void> => {
  checkComputer(computer);
  while (!computer.over) await computer.readGameInfo();
};
