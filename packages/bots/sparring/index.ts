// Opponents of other styles than the built-in bots', for testing and measuring the champion.
// They are not published.
import type { Bot } from '@bw/server-core';
import { bombard, hoarder, lancers, rush, turret } from './programs.ts';
import { stalker } from './stalker.ts';

export const SPARRING_BOTS: Readonly<Record<string, Bot>> = {
  turret,
  stalker,
  bombard,
  lancers,
  rush,
  hoarder,
};
