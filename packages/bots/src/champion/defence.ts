// What the champion does when the enemy comes to it.
import { type GameInfo, Item, Rules } from '@bw/server-core';
import type { Status } from '../crew/robot.ts';
import type { Role } from '../crew/role.ts';
import type { Campaign } from './campaign.ts';
import {
  LANCER,
  LANCER_AT_BAY,
  readNews,
  SENTRY,
  SENTRY_POST,
  SENTRY_TURNED,
  SENTRY_TURNED_WARY,
} from './roles.ts';

/** How long the sentry stays turned after the computer last lost health. */
const ALARM_CYCLES = 400;
/** A lancer at bay that has needed no missile for this long sets out again. */
const LULL_CYCLES = 8000;
/** A gunner stops within this many pixons of its post. */
const POST_SLACK = 4;
/** A lancer that is out of sight of the zone needs longer than this to get there. */
const RETURN_CYCLES = 800;

export function checkHealth(campaign: Campaign, { date, health }: GameInfo): void {
  if (health < campaign.health) campaign.alarmEnds = date + ALARM_CYCLES;
  campaign.health = health;
}

export function trackLancer(campaign: Campaign, { x }: Status, date: number): void {
  if (Math.abs(x) > Rules.CameraRange) campaign.lancerAwayUntil = date + RETURN_CYCLES;
}

/** While the computer loses health, the sentry is reprogrammed to face it. */
export function reviewSentry(campaign: Campaign, { x, missiles }: Status, date: number): Role {
  const isAtPost = x <= POST_SLACK - SENTRY_POST;
  if (date >= campaign.alarmEnds || missiles === 0 || !isAtPost) return SENTRY;
  return date < campaign.lancerAwayUntil ? SENTRY_TURNED : SENTRY_TURNED_WARY;
}

export function standAtBay(campaign: Campaign, date: number): Role {
  campaign.bayEnds = date + LULL_CYCLES;
  return LANCER_AT_BAY;
}

/** Hands missiles to a lancer at bay without stopping its program, until there is a lull. */
export async function reviewBay(
  campaign: Campaign,
  id: number,
  { missiles, inZone }: Status,
  { date, stock, orders }: GameInfo,
): Promise<Role> {
  const gifts = inZone ? Math.min(Rules.MaxMissiles - missiles, stock[Item.Missile]) : 0;
  for (let i = 0; i < gifts; i++) await campaign.computer.giveToRobot(id, Item.Missile);
  if (gifts > 0) standAtBay(campaign, date);
  if ((await readNews(campaign.computer, id)) === 'PINNING') return LANCER_AT_BAY;
  // No robot can be born while it stands there.
  return date > campaign.bayEnds || orders.includes(Item.Robot) ? LANCER : LANCER_AT_BAY;
}
