import { type Bot, Item, Rules } from '@bw/server-core';
import { crewBot } from '../crew/crew.ts';
import { copies, onBothSides } from '../crew/role.ts';
import { byMainTool, GUARD, MINER } from './roles.ts';

const POSTS = onBothSides(GUARD, 2);

/**
 * Keeps an armed robot on each side of its computer. It never attacks a computer.
 *
 * @group Built-in bots
 */
export const guard: Bot = crewBot(() => ({
  posts: () => POSTS,
  spares: copies(Item.Missile, Rules.MaxMissiles),
  inherit: (status) => byMainTool(status, [GUARD, MINER]),
}));
