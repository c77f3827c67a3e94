import type { Bot } from '@bw/server-core';
import { crewBot } from '../crew/crew.ts';
import { onBothSides } from '../crew/role.ts';
import { byMainTool, GUARD, MINER } from './roles.ts';

/** Keeps an armed robot on each side of its computer. It never attacks a computer. */
export const guard: Bot = crewBot(() => ({
  posts: onBothSides(GUARD, 2),
  spareMissiles: GUARD.missiles,
  inherit: (status) => byMainTool(status, [GUARD, MINER]),
}));
