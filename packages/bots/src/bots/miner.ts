import type { Bot } from '@bw/server-core';
import { crewBot } from '../crew/crew.ts';
import { onBothSides } from '../crew/role.ts';
import { byMainTool, MINER } from './roles.ts';

/** Digs, and spends what it earns on more diggers, up to 32. It never attacks. */
export const miner: Bot = crewBot(() => ({
  posts: onBothSides(MINER, 32),
  inherit: (status) => byMainTool(status, [MINER]),
}));
