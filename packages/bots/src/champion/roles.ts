// The champion's robots, and what they tell it.
import { type Computer, Io, Item } from '@bw/server-core';
import { BLASTER, RAIDER } from '../bots/roles.ts';
import { readWord } from '../crew/robot.ts';
import { type Role, Side, symbolValue, toward, withSettings } from '../crew/role.ts';
import { BOT_PROGRAMS } from '../programs.ts';

const GUNNER: Role = { ...BLASTER, program: BOT_PROGRAMS['gunner.s'] };

/** Shoots its way to the right. */
export const LANCER = toward(Side.Right, GUNNER);

/** The lancer under pressure: it stands in the zone, where it is rearmed as it fires. */
export const LANCER_AT_BAY = withSettings(LANCER, { post: -2, reserve: 0 });

export const SENTRY_POST = 40;

/** Holds the left. */
export const SENTRY = withSettings(toward(Side.Left, { ...GUNNER, missiles: 12 }), {
  post: SENTRY_POST,
  reach: 50,
  reserve: 1,
  pins_beyond: 12,
});

/** The sentry in an alarm: it turns round and shoots under its own computer. */
export const SENTRY_TURNED = withSettings(LANCER, {
  post: -SENTRY_POST - 8,
  reach: 70,
  reserve: 0,
});

/** The same, when a friend may be in the zone. */
export const SENTRY_TURNED_WARY = withSettings(SENTRY_TURNED, { reach: 38 });

export const SAPPER: Role = { ...RAIDER, program: BOT_PROGRAMS['sapper.s'] };

export const MASON: Role = { program: BOT_PROGRAMS['mason.s'], tools: [Item.Build] };

/** The constants of news.i. */
const NEWS = ['ACID', 'COMPUTER', 'HARRIED', 'PINNING'] as const;

export async function readNews(
  computer: Computer,
  id: number,
): Promise<(typeof NEWS)[number] | undefined> {
  const vpla = await readWord(computer, id, Io.VPLA);
  return NEWS.find((name) => symbolValue(GUNNER.program, `NEWS_${name}`) === vpla);
}
