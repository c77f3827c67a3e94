import { type Bot, Item, Rules } from '@bw/server-core';
import { crewBot } from '../crew/crew.ts';
import { copies, onBothSides } from '../crew/role.ts';
import { BLASTER, byMainTool, RAIDER } from './roles.ts';

const POSTS = onBothSides(BLASTER, 2);

/**
 * Sends one robot each way, with a stun ray and missiles to tunnel with, and rearms them.
 *
 * @group Built-in bots
 */
export const blaster: Bot = crewBot(() => ({
  posts: () => POSTS,
  spares: copies(Item.Missile, Rules.MaxMissiles),
  inherit: (status) => byMainTool(status, [BLASTER, RAIDER]),
}));
