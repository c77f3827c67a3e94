// The champion's decisions. Its robots' reflexes are in gunner.s, sapper.s and mason.s.
import { type Computer, type GameInfo, Io, Item, Rules } from '@bw/server-core';
import { BLASTER, byMainTool, RAIDER } from '../bots/roles.ts';
import type { Member, Plan } from '../crew/plan.ts';
import { readWord, type Status } from '../crew/robot.ts';
import {
  copies,
  kitOf,
  type Role,
  Side,
  sideOf,
  symbolValue,
  toward,
  withSettings,
} from '../crew/role.ts';
import {
  LANCER,
  LANCER_AT_BAY,
  MASON,
  readNews,
  SAPPER,
  SENTRY,
  SENTRY_POST,
  SENTRY_TURNED,
  SENTRY_TURNED_WARY,
} from './roles.ts';

const NOBODY = 0xffff;
const SAPPERS = 2;
/** Time enough for a siege, and some to spare. */
const ASSAULT_CYCLES = 30_000;
/** Time enough for them to dig to the next computer and drain it. */
const MARCH_CYCLES = 60_000;
/** How long the sentry stays turned after the computer last lost health. */
const ALARM_CYCLES = 400;
/** A lancer at bay that has not had to rearm for this long sets out again. */
const LULL_CYCLES = 8000;
/** How long the robots of an earlier bot may keep the champion's own from their side. */
const VETERAN_CYCLES = 50_000;
/** The energy for a new lancer. With less, no robot is given up for lost. */
const FRESH_START = 700;

interface Assault {
  /** The race under attack. */
  readonly quarry: number;
  readonly posts: readonly Role[];
  /** What every sapper should be running. */
  orders: Role;
  deadline: number;
}

interface Campaign {
  readonly computer: Computer;
  /** The races whose computers it has drained. */
  readonly beaten: Set<number>;
  assault?: Assault;
  /** The computer's health on the last turn. */
  health: number;
  /** The rest are cycles. */
  alarmEnds: number;
  bayEnds: number;
  lancerAwayUntil: number;
  veteransEnd?: number;
}

function observe(
  campaign: Campaign,
  { date, health, energy }: GameInfo,
  members: readonly Member[],
): void {
  campaign.veteransEnd ??= date + VETERAN_CYCLES;
  if (health < campaign.health) campaign.alarmEnds = date + ALARM_CYCLES;
  campaign.health = health;
  const { assault, beaten } = campaign;
  if (assault === undefined) return;
  const isLed = beaten.has(assault.quarry) || members.some(({ post }) => post === LANCER);
  const isLost = !isLed || date > assault.deadline;
  if (isLost && energy >= FRESH_START) campaign.assault = undefined;
}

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

/** A gunner has stopped under a computer: it rolls on, or it turns sapper and more are made. */
async function meetComputer(campaign: Campaign, { id, post }: Member, date: number): Promise<Role> {
  const quarry = await readWord(campaign.computer, id, Io.TOUCH_RACE);
  // It may have rolled out from under the computer before it stopped.
  if (quarry === undefined || quarry === NOBODY) return post;
  if (campaign.beaten.has(quarry)) return withSettings(post, { passed: quarry });
  const orders = withSettings(toward(Side.Right, SAPPER), { quarry });
  const posts = Array.from({ length: SAPPERS }, () => ({ ...orders }));
  campaign.assault = { quarry, posts, orders, deadline: date + ASSAULT_CYCLES };
  return orders;
}

/** A sapper calls when it has drained a computer for long enough. The column marches on. */
async function noteVictory(campaign: Campaign, { id }: Member, date: number): Promise<undefined> {
  const address = symbolValue(SAPPER.program, 'beaten') as number;
  const race = await readWord(campaign.computer, id, address);
  const { assault, beaten } = campaign;
  if (race === undefined || assault === undefined) return;
  beaten.add(race);
  assault.orders = withSettings(assault.orders, { quarry: -1, beaten: race });
  assault.deadline = date + MARCH_CYCLES;
}

async function answer(
  campaign: Campaign,
  member: Member,
  { inZone }: Status,
  { date }: GameInfo,
): Promise<Role | undefined> {
  if (member.role.program === SAPPER.program) return noteVictory(campaign, member, date);
  const news = await readNews(campaign.computer, member.id);
  if (news === 'COMPUTER' && member.post === LANCER) return meetComputer(campaign, member, date);
  if (news === 'ACID') return toward(sideOf(member.post), MASON);
  if (member.post === LANCER && news === 'HARRIED') {
    campaign.bayEnds = date + LULL_CYCLES;
    return LANCER_AT_BAY;
  }
  return inZone ? member.post : undefined;
}

function reviewSentry(campaign: Campaign, { x, missiles }: Status, { date }: GameInfo): Role {
  const isClear = x <= 4 - SENTRY_POST;
  if (date >= campaign.alarmEnds || missiles === 0 || !isClear) return SENTRY;
  return date < campaign.lancerAwayUntil ? SENTRY_TURNED : SENTRY_TURNED_WARY;
}

async function reviewBay(
  campaign: Campaign,
  id: number,
  { missiles, inZone }: Status,
  { date, stock, orders }: GameInfo,
): Promise<Role> {
  const gifts = inZone ? Math.min(Rules.MaxMissiles - missiles, stock[Item.Missile]) : 0;
  for (let i = 0; i < gifts; i++) await campaign.computer.giveToRobot(id, Item.Missile);
  if (gifts > 0) campaign.bayEnds = date + LULL_CYCLES;
  if ((await readNews(campaign.computer, id)) === 'PINNING') return LANCER_AT_BAY;
  // No robot can be born while it stands there.
  return date > campaign.bayEnds || orders.includes(Item.Robot) ? LANCER : LANCER_AT_BAY;
}

async function review(
  campaign: Campaign,
  { id, post, role }: Member,
  status: Status,
  info: GameInfo,
): Promise<Role | undefined> {
  const { assault, beaten, veteransEnd = 0 } = campaign;
  const { date, energy } = info;
  if (post === LANCER && Math.abs(status.x) > Rules.CameraRange)
    campaign.lancerAwayUntil = date + ALARM_CYCLES * 2;
  if (role === LANCER_AT_BAY) return reviewBay(campaign, id, status, info);
  if (post === SENTRY && role.program === post.program) return reviewSentry(campaign, status, info);
  if (role.program === SAPPER.program) {
    // A column cannot turn round in a tunnel. So the lancer makes way once its work is done, and
    // the whole column once the assault has failed.
    const isSpent = assault === undefined || (post === LANCER && beaten.has(assault.quarry));
    return isSpent ? undefined : assault.orders;
  }
  const isVeteran = role.program === RAIDER.program || role.program === BLASTER.program;
  return isVeteran && date > veteransEnd && energy >= FRESH_START ? undefined : role;
}

export function planCampaign(computer: Computer): Plan {
  const campaign: Campaign = {
    computer,
    beaten: new Set(),
    health: 0,
    alarmEnds: 0,
    bayEnds: 0,
    lancerAwayUntil: 0,
  };
  return {
    spares: [
      ...copies(Item.Missile, Rules.MaxMissiles),
      ...Array.from({ length: SAPPERS }, () => kitOf(SAPPER)).flat(),
    ],
    inherit,
    observe: (info, members) => observe(campaign, info, members),
    posts: (info, members) => posts(campaign, info, members),
    answer: (member, status, info) => answer(campaign, member, status, info),
    review: (member, status, info) => review(campaign, member, status, info),
  };
}
