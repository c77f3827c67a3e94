import type { Bot } from '@bw/server-core';
import { crewBot } from '../crew/crew.ts';
import { onBothSides } from '../crew/role.ts';
import { BLASTER, byMainTool, RAIDER } from './roles.ts';

const POSTS = onBothSides(RAIDER, 6);

/**
 * Sends three robots each way, with a jackhammer and a stun ray.
 *
 * @group Built-in bots
 */
export const raider: Bot = crewBot(() => ({
  posts: () => POSTS,
  inherit: (status) => byMainTool(status, [RAIDER, BLASTER]),
}));
