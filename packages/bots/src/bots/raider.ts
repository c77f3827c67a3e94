import type { Bot } from '@bw/server-core';
import { crewBot } from '../crew/crew.ts';
import { onBothSides } from '../crew/role.ts';
import { BLASTER, byMainTool, RAIDER } from './roles.ts';

/** Sends three robots each way, with a jackhammer and a stun ray. */
export const raider: Bot = crewBot(() => ({
  posts: onBothSides(RAIDER, 6),
  inherit: (status) => byMainTool(status, [RAIDER, BLASTER]),
}));
