// All that the champion remembers during a match.
import { type Computer, type GameInfo, ITEM_COSTS, Item } from '@bw/server-core';
import { type Point, SiteShape } from '@bw/terrain';
import type { Berth } from '../crew/dock.ts';
import type { Role } from '../crew/role.ts';
import { across, type Chart, createChart, Ground, mark, markVisit, RADIUS } from './chart.ts';
import type { Way } from './moves.ts';
import { type Order, type Status, sendOrder } from './orders.ts';
import type { Leg } from './route.ts';
import type { Sighting, Survey } from './survey.ts';

export const HOME: Point = { x: 0, y: 0 };

/** One of its robots, as it was when last read. */
export interface Robot extends Status {
  readonly id: number;
  report: Status['report'];
  role: Role;
  duty: 'guard' | 'attack' | 'return' | 'plug';
  /** Its last order, until the report on it has been studied. */
  order?: Order;
  leg?: Leg;
  hasLaidPlank?: boolean;
  hasFought?: boolean;
  /** How often it has been sent where the chart showed no way. */
  shoves: number;
  facing: Way;
  /** How far its last order let it shoot. */
  reach: number;
  /** Its last look round, and what it saw there that should not be. */
  survey?: Survey;
  stranger?: Sighting;
  /** The districts that it has been in, and when it last found a new one. */
  readonly visited: Set<number>;
  advancedAt: number;
}

export interface Campaign {
  readonly computer: Computer;
  readonly chart: Chart;
  info: GameInfo;
  robots: Robot[];
  /** The robot that is being fitted out. */
  berth?: Berth;
  /** The first id that has not been looked at. */
  nextId: number;
  /** Whether orders reach robots outside the zone. It is not known at first. */
  hasRadio?: boolean;

  /** The zones that are still to be attacked, which are guesses until a robot gets there. */
  targets: Point[];
  readonly beaten: Point[];
  /** The side on which attackers leave. */
  front: Way;
  /** Attackers lost since the front was chosen. */
  setbacks: number;
  needsPioneer: boolean;
  /** Whether an attacker has met the enemy. */
  isOpposed: boolean;
  /** Where a pioneer met the enemy. */
  ambush?: Point;
  /** How often each piece of a pioneer's work has been ordered. */
  readonly attempts: Map<number, number>;
  /** The districts that its robots have been in. */
  readonly visited: Set<number>;

  /** When its computer last lost health. */
  hurtAt: number;
  /** When a guard last saw something move. */
  raidedAt: number;
  /** How far from the zone the guards stand, on each side. */
  readonly posts: Map<Way, number>;
  /** For each angle at which a guard has fired for metal, the range that it had then. */
  readonly quarried: Map<number, number>;
  quarriedAt: number;
  /** When it last sent a robot out to dig for energy. */
  minedAt: number;
}

function markComputer(chart: Chart, zone: number, ground: number): void {
  const { ComputerSide, ZoneInset } = SiteShape;
  for (let x = 0; x < ComputerSide; x++) {
    for (let y = 1; y <= ComputerSide; y++)
      mark(chart, zone - RADIUS - ZoneInset + x, -RADIUS - y, ground);
  }
}

export function openCampaign(computer: Computer, info: GameInfo): Campaign {
  const chart = createChart(info);
  for (const x of chart.sites) markComputer(chart, x, x === 0 ? Ground.Hard : Ground.Suspect);
  markVisit(chart, HOME);
  return {
    computer,
    chart,
    info,
    robots: [],
    nextId: 0,
    targets: chart.sites.slice(1).map((x) => ({ x: across(chart, 0, x), y: 0 })),
    beaten: [],
    front: 1,
    setbacks: 0,
    needsPioneer: false,
    isOpposed: false,
    attempts: new Map(),
    visited: new Set(),
    hurtAt: -Infinity,
    raidedAt: -Infinity,
    posts: new Map(),
    quarried: new Map(),
    quarriedAt: -Infinity,
    minedAt: -Infinity,
  };
}

/** The robot is dead, or gets no more orders. */
export function forget(campaign: Campaign, robot: Robot): void {
  campaign.robots = campaign.robots.filter((other) => other !== robot);
}

export function guardsOf({ robots }: Campaign): Robot[] {
  return robots.filter(({ duty }) => duty === 'guard');
}

export function attackersOf({ robots }: Campaign): Robot[] {
  return robots.filter(({ duty }) => duty === 'attack' || duty === 'return');
}

export function isLastTarget({ beaten, info }: Campaign): boolean {
  return beaten.length + 2 >= info.players;
}

/** Whether an enemy is pinned on that side, where nothing can then come in or go out. */
export function isPlugged({ robots }: Campaign, side: Way): boolean {
  return robots.some(({ isPinning, facing }) => isPinning && facing === side);
}

/** Whether a guard is pinning an enemy so near that no other fits between it and the zone. */
export function isCramped(campaign: Campaign): boolean {
  return guardsOf(campaign).some(({ isPinning, x }) => isPinning && Math.abs(x) < 5 * RADIUS);
}

/** A raid is over once no enemy has been seen near home for so long. */
const CALM_CYCLES = 5000;

export function isCalm({ info, raidedAt, hurtAt }: Campaign): boolean {
  return info.date - Math.max(raidedAt, hurtAt) > CALM_CYCLES;
}

const DISTRICT = { width: 48, height: 24 } as const;

/** The number of the part of the map that holds a place. */
export function districtOf(chart: Chart, { x, y }: Point): number {
  const column = Math.round(across(chart, 0, x) / DISTRICT.width);
  return Math.round(y / DISTRICT.height) * chart.width + column;
}

/** A friend this far ahead could be hurt by a missile. */
const LINE_OF_FIRE = 135;
/** How far an attacker may roll between two of its computer's looks. */
const LAG = 40;

/** A camera cannot tell friend from foe, so the computer does. */
export function hasFriendAhead({ chart, robots }: Campaign, robot: Robot): boolean {
  return robots.some((other) => {
    const range = LINE_OF_FIRE + (robot.duty === 'attack' || other.duty === 'return' ? LAG : 0);
    const ahead = robot.facing * across(chart, robot.x, other.x);
    return ahead > 0 && ahead < range && Math.abs(other.y - robot.y) <= 3 * RADIUS;
  });
}

/** A trooper always shoots at what stands this near, unless its order says otherwise. */
const ARMS_LENGTH = 24;

/** With fewer missiles, a guard goes for more, even in a fight. */
export const REFILL = 4;

function canGetMissiles({ info }: Campaign): boolean {
  const { stock, orders, energy } = info;
  return stock[Item.Missile] > 0 || orders.length > 0 || energy >= ITEM_COSTS[Item.Missile];
}

/** What an order leaves unsaid: stay there, facing the same way. */
export async function command(
  campaign: Campaign,
  robot: Robot,
  wishes: Partial<Order>,
): Promise<void> {
  robot.facing = wishes.facing ?? robot.facing;
  const { x, y, facing } = robot;
  const goal = wishes.goal ?? x;
  const way = (Math.sign(across(campaign.chart, x, goal)) || facing) as Way;
  const holdsFire = hasFriendAhead(campaign, robot);
  const hasRadio = campaign.hasRadio === true;
  const usual = {
    task: 'roll',
    depth: y + 1,
    survey: false,
    reach: ARMS_LENGTH,
    reserve: 0,
    refill: robot.duty === 'guard' && canGetMissiles(campaign) ? REFILL : 0,
  } as const;
  robot.order = { ...usual, goal, way, facing, holdsFire, hasRadio, ...wishes };
  robot.reach = robot.order.reach ?? 0;
  robot.report = 'busy';
  await sendOrder(campaign.computer, robot, robot.order);
}
