import { type Bot, type Computer, type GameInfo, Io, Item, Rules } from '@bw/server-core';
import { crewBot } from '../crew/crew.ts';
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
import { BOT_PROGRAMS } from '../programs.ts';
import { BLASTER, byMainTool, RAIDER } from './roles.ts';

const GUNNER: Role = { ...BLASTER, program: BOT_PROGRAMS['gunner.s'] };
const LANCER = toward(Side.Right, GUNNER);
const SENTRY = withSettings(toward(Side.Left, GUNNER), { post: 40, reach: 70 });
const SAPPER: Role = { ...RAIDER, program: BOT_PROGRAMS['sapper.s'] };
const MASON: Role = { program: BOT_PROGRAMS['mason.s'], tools: [Item.Build] };

const SAPPERS = 3;
/** Time enough for the sappers to be made, get there and finish without the lancer. */
const ASSAULT_CYCLES = 30_000;
/** How long the robots of an earlier bot may keep the champion's own from their side. */
const VETERAN_CYCLES = 50_000;
/** The energy for a fresh start. With less, no robot is given up. */
const FRESH_START = 700;

const News = {
  Acid: symbolValue(GUNNER.program, 'NEWS_ACID'),
  Computer: symbolValue(GUNNER.program, 'NEWS_COMPUTER'),
  Drained: symbolValue(GUNNER.program, 'NEWS_DRAINED'),
} as const;

interface Assault {
  readonly quarry: number;
  readonly sappers: readonly Role[];
  readonly deadline: number;
}

interface Campaign {
  readonly computer: Computer;
  /** The races whose computers it has drained. */
  readonly beaten: Set<number>;
  assault?: Assault;
  /** The cycle of the first roll call. */
  began?: number;
}

/** A gunner shoots whatever is ahead, so it only sets out when its side is clear of friends. */
function posts({ assault }: Campaign, members: readonly Member[]): Role[] {
  const gunners = (assault ? [SENTRY] : [LANCER, SENTRY]).filter((gunner) =>
    members.every(({ post }) => post === gunner || sideOf(post) !== sideOf(gunner)),
  );
  return [...gunners, ...(assault?.sappers ?? [])];
}

/** A gunner has stopped under a computer: it rolls on, or it turns sapper and calls for more. */
async function meetComputer(campaign: Campaign, member: Member, date: number): Promise<Role> {
  const quarry = await readWord(campaign.computer, member.id, Io.TOUCH_RACE);
  if (quarry === undefined) return member.post;
  if (campaign.beaten.has(quarry)) return withSettings(member.post, { passed: quarry });
  const sapper = (): Role => withSettings(toward(sideOf(member.post), SAPPER), { quarry });
  const sappers = Array.from({ length: SAPPERS }, sapper);
  campaign.assault = { quarry, sappers, deadline: date + ASSAULT_CYCLES };
  return sapper();
}

async function answer(
  campaign: Campaign,
  member: Member,
  status: Status,
  { date }: GameInfo,
): Promise<Role | undefined> {
  const news = await readWord(campaign.computer, member.id, Io.VPLA);
  if (status.inZone) return news === News.Acid ? toward(sideOf(member.post), MASON) : member.post;
  if (news === News.Computer) return meetComputer(campaign, member, date);
  if (news === News.Drained && campaign.assault) {
    campaign.beaten.add(campaign.assault.quarry);
    campaign.assault = undefined;
  }
  return undefined;
}

/** A column cannot turn round in a tunnel, so it is scrapped once its assault is won or lost. */
function dismisses(campaign: Campaign, { role }: Member, { date, energy }: GameInfo): boolean {
  campaign.began ??= date;
  if (energy < FRESH_START) return false;
  if (campaign.assault && date > campaign.assault.deadline) campaign.assault = undefined;
  if (role.program === SAPPER.program) return campaign.assault === undefined;
  const isVeteran = role.program === RAIDER.program || role.program === BLASTER.program;
  return isVeteran && date > campaign.began + VETERAN_CYCLES;
}

function inherit(status: Status): Role[] {
  const gunner = status.side === Side.Left ? SENTRY : LANCER;
  return byMainTool(status, [gunner, BLASTER, RAIDER]);
}

function drawPlan(computer: Computer): Plan {
  const campaign: Campaign = { computer, beaten: new Set() };
  return {
    posts: (members) => posts(campaign, members),
    spares: [
      ...copies(Item.Missile, Rules.MaxMissiles),
      ...Array.from({ length: SAPPERS }, () => kitOf(SAPPER)).flat(),
    ],
    inherit,
    answer: (member, status, info) => answer(campaign, member, status, info),
    dismisses: (member, info) => dismisses(campaign, member, info),
  };
}

/**
 * The strongest built-in bot. A sentry holds the left while a lancer shoots its way to the right,
 * coming home to rearm or to fetch a builder for a vat of acid. When the lancer finds a computer it
 * is reprogrammed on the spot to drain it, and sappers are sent to help.
 */
export const champion: Bot = crewBot(drawPlan);
