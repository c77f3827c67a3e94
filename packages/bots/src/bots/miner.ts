import type { Bot } from '@bw/server-core';
import { crewBot } from '../crew/crew.ts';
import { onBothSides } from '../crew/role.ts';
import { byMainTool, MINER } from './roles.ts';

const POSTS = onBothSides(MINER, 32);

/** Digs, and spends what it earns on more diggers, up to 32. It never attacks. */
export const miner: Bot = crewBot(() => ({
  posts: () => POSTS,
  inherit: (status) => byMainTool(status, [MINER]),
}));
