import type { Bot } from '@bw/server-core';

export const BUILT_IN_BOTS: Readonly<Record<string, Bot>> = {
  idle: async (computer) => {
    while (!computer.over) await computer.readGameInfo();
  },
};
