// The champion's decisions. Its robots' reflexes are in gunner.s, sapper.s and mason.s.
import { type Computer, type GameInfo, Item, Rules } from '@bw/server-core';
import { BLASTER, byMainTool, RAIDER } from '../bots/roles.ts';
import type { Member, Plan } from '../crew/plan.ts';
import type { Status } from '../crew/robot.ts';
import { copies, type Role, Side, sideOf, toward } from '../crew/role.ts';
import { checkAssault, meetComputer, noteVictory, reviewSapper, SAPPERS } from './assault.ts';
import { type Campaign, FRESH_START, openCampaign } from './campaign.ts';
import { checkHealth, reviewBay, reviewSentry, standAtBay, trackLancer } from './defence.ts';
import { LANCER, LANCER_AT_BAY, MASON, readNews, SAPPER, SENTRY } from './roles.ts';

/** How long the robots of an earlier bot may keep the champion's own from their side. */
const VETERAN_CYCLES = 50_000;

/** A gunner shoots whatever is ahead, so it only sets out when its side is clear of friends. */
function posts({ assault }: Campaign, { players }: GameInfo, members: readonly Member[]): Role[] {
  const gunners = (assault || players === 1 ? [SENTRY] : [LANCER, SENTRY]).filter((gunner) =>
    members.every(({ post }) => post === gunner || sideOf(post) !== sideOf(gunner)),
  );
  return [...gunners, ...(assault?.posts ?? [])];
}

function inherit(status: Status): Role[] {
  const gunner = status.side === Side.Left ? SENTRY : LANCER;
  const gunners = status.tools.includes(Item.Launch) ? [gunner] : [];
  return [...gunners, ...byMainTool(status, [BLASTER, RAIDER])];
}

async function answer(
  campaign: Campaign,
  { id, post, role }: Member,
  { inZone }: Status,
  { date }: GameInfo,
): Promise<Role | undefined> {
  if (role.program === SAPPER.program) {
    await noteVictory(campaign, id, date);
    return undefined;
  }
  const news = await readNews(campaign.computer, id);
  if (news === 'ACID') return toward(sideOf(post), MASON);
  if (news === 'COMPUTER' && post === LANCER) return meetComputer(campaign, id, date);
  if (news === 'HARRIED' && post === LANCER) return standAtBay(campaign, date);
  return inZone ? post : undefined;
}

async function review(
  campaign: Campaign,
  member: Member,
  status: Status,
  info: GameInfo,
): Promise<Role | undefined> {
  const { id, post, role } = member;
  const { date, energy } = info;
  if (post === LANCER) trackLancer(campaign, status, date);
  if (role === LANCER_AT_BAY) return reviewBay(campaign, id, status, info);
  if (post === SENTRY && role.program === post.program) return reviewSentry(campaign, status, date);
  if (role.program === SAPPER.program) return reviewSapper(campaign, member);
  if (role.program !== RAIDER.program && role.program !== BLASTER.program) return role;
  campaign.veteransEnd ??= date + VETERAN_CYCLES;
  return date > campaign.veteransEnd && energy >= FRESH_START ? undefined : role;
}

export function planCampaign(computer: Computer): Plan {
  const campaign = openCampaign(computer);
  return {
    spares: [
      ...copies(Item.Missile, Rules.MaxMissiles),
      ...[...SAPPER.tools, Item.Ram].flatMap((part) => copies(part, SAPPERS)),
    ],
    inherit,
    observe(info, members): void {
      checkHealth(campaign, info);
      checkAssault(campaign, info, members);
    },
    posts: (info, members) => posts(campaign, info, members),
    answer: (member, status, info) => answer(campaign, member, status, info),
    review: (member, status, info) => review(campaign, member, status, info),
  };
}
