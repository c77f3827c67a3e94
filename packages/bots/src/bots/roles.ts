import { Item, Rules } from '@bw/server-core';
import type { Status } from '../crew/robot.ts';
import { type Role, toward } from '../crew/role.ts';
import { BOT_PROGRAMS } from '../programs.ts';

export const MINER: Role = { program: BOT_PROGRAMS['miner.s'], tools: [Item.Hammer] };

export const GUARD: Role = {
  program: BOT_PROGRAMS['guard.s'],
  tools: [Item.Launch, Item.Stun],
  missiles: 8,
};

export const RAIDER: Role = { program: BOT_PROGRAMS['raider.s'], tools: [Item.Hammer, Item.Stun] };

export const BLASTER: Role = {
  program: BOT_PROGRAMS['blaster.s'],
  tools: [Item.Launch, Item.Stun],
  missiles: Rules.MaxMissiles,
};

/** Those of the roles whose main tool a robot carries, on the side where it stands. */
export function byMainTool(status: Status, roles: readonly Role[]): Role[] {
  return roles
    .filter(({ tools }) => status.tools.includes(tools[0]))
    .map((role) => toward(status.side, role));
}
