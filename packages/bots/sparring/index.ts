// Opponents of other styles than the built-in bots', for testing and measuring the champion.
// They are not published.
import type { Bot } from '@bw/server-core';
import { camper } from './camper.ts';
import { missileRush } from './missile-rush.ts';
import { bombard, hoarder, lancers, rush, turret } from './programs.ts';
import { stalker } from './stalker.ts';

export const SPARRING_BOTS: Readonly<Record<string, Bot>> = {
  turret,
  stalker,
  bombard,
  lancers,
  rush,
  hoarder,
  'missile-rush': missileRush(),
  camper: camper(),
};
