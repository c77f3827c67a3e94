import type { Bot } from '@bw/server-core';
import { crewBot } from '../crew/crew.ts';
import { onBothSides } from '../crew/role.ts';
import { byMainTool, MINER } from './roles.ts';

const POSTS = onBothSides(MINER, 10);

/**
 * Digs for energy, and multiplies to ten robots. It never attacks.
 *
 * @group Built-in bots
 */
export const miner: Bot = crewBot(() => ({
  posts: () => POSTS,
  inherit: (status) => byMainTool(status, [MINER]),
}));
