import type { Bot } from '@bw/server-core';

/** Builds nothing and waits for the end: a first target. */
export const idle: Bot = async (computer): Promise<void> => {
  while (!computer.over) await computer.readGameInfo();
};
