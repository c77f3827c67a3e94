import type { Bot } from '@bw/server-core';
import { crewBot } from '../crew/crew.ts';
import { onBothSides } from '../crew/role.ts';
import { BLASTER, byMainTool, RAIDER } from './roles.ts';

/** Sends one robot each way, with a stun ray and missiles to tunnel with, and rearms them. */
export const blaster: Bot = crewBot(() => ({
  posts: onBothSides(BLASTER, 2),
  spareMissiles: BLASTER.missiles,
  inherit: (status) => byMainTool(status, [BLASTER, RAIDER]),
}));
