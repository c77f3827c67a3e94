// All that the champion remembers during a match.
import { type Computer, type GameInfo, Item } from '@bw/server-core';
import type { Point } from '@bw/terrain';
import { type Berth, canGet } from '../crew/dock.ts';
import type { Role } from '../crew/role.ts';
import { across, type Chart, createChart, RADIUS } from './chart.ts';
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
  duty: 'guard' | 'attack' | 'return' | 'pin';
  /** Its last order, until the report on it has been studied. */
  order?: Order;
  leg?: Leg;
  hasLaidPlank?: boolean;
  hasFought?: boolean;
  /** Whether it was in the same place at the reading before. */
  isStill?: boolean;
  /** How often it has been sent where the chart showed no way. */
  probes: number;
  facing: Way;
  /** How far its last order let it shoot. */
  reach: number;
  /** Its last survey, and the nearest thing there that may be an enemy. */
  survey?: Survey;
  intruder?: Sighting;
  /** The districts that it has been in, and when it last found a new one. */
  readonly visited: Set<number>;
  advancedAt: number;
}

/** A raid is over once no enemy has been seen near home for so long. */
const CALM_CYCLES = 5000;
const RETREAT_ROOM = 36;

export class Campaign {
  readonly computer: Computer;
  readonly chart: Chart;
  info: GameInfo;
  robots: Robot[] = [];
  /** The robot that is being fitted out. */
  berth?: Berth;
  /** The first id that has not been looked at. */
  nextId = 0;
  /** Whether orders reach robots outside the zone. It is not known at first. */
  hasRemoteWrites?: boolean;

  /** The zones that are still to be attacked, which are guesses until a robot gets there. */
  targets: Point[];
  readonly beaten: Point[] = [];
  /** The side on which attackers leave. */
  front: Way = 1;
  /** Attackers lost since the front was chosen. */
  setbacks = 0;
  needsPioneer = false;
  /** Whether an attacker has met the enemy, and whether one has reached an enemy's computer. */
  isOpposed = false;
  hasBesieged = false;
  isEndgame = false;
  /** Where a pioneer met the enemy. */
  ambush?: Point;
  /** How often each piece of a pioneer's work has been ordered. */
  readonly attempts: Map<number, number> = new Map();
  /** The districts that its robots have been in. */
  readonly visited: Set<number> = new Set();

  /** When its computer last lost health. */
  hurtAt: number = -Infinity;
  /** When a guard last saw something move, and the side on which one was last destroyed. */
  raidedAt: number = -Infinity;
  raidSide?: Way;
  /** How far from the zone the guards stand, on each side. */
  readonly posts: Map<Way, number> = new Map();
  /** For each angle at which a guard has fired for metal, the range that it had then. */
  readonly shotsAtMetal: Map<number, number> = new Map();
  shotMetalAt: number = -Infinity;
  /** When it last sent a robot out to dig for energy. */
  minedAt: number = -Infinity;

  constructor(computer: Computer, info: GameInfo) {
    this.computer = computer;
    this.info = info;
    this.chart = createChart(info);
    this.targets = this.chart.sites.slice(1).map((x) => ({ x: across(this.chart, 0, x), y: 0 }));
  }

  get guards(): Robot[] {
    return this.robots.filter(({ duty }) => duty === 'guard');
  }

  get attackers(): Robot[] {
    return this.robots.filter(({ duty }) => duty === 'attack' || duty === 'return');
  }

  get isLastTarget(): boolean {
    return this.beaten.length + 2 >= this.info.players;
  }

  get isCalm(): boolean {
    return this.info.date - Math.max(this.raidedAt, this.hurtAt) > CALM_CYCLES;
  }

  /** Whether a guard is pinning an enemy so near that no other fits between it and the zone. */
  get isCramped(): boolean {
    return this.guards.some(({ isPinning, x }) => isPinning && Math.abs(x) < 5 * RADIUS);
  }

  /** Whether an enemy is pinned on that side, where nothing can then come in or go out. */
  isBlocked(side: Way): boolean {
    return this.robots.some(({ isPinning, facing }) => isPinning && facing === side);
  }

  /** Whether a robot in the zone would keep that guard from outrunning a missile. */
  lacksRoom({ x, facing, isPinning }: Robot): boolean {
    return !isPinning && x * facing < Math.min(RETREAT_ROOM, (this.posts.get(facing) ?? 0) - 2);
  }

  /** The robot is dead, or gets no more orders. */
  forget(robot: Robot): void {
    this.robots = this.robots.filter((other) => other !== robot);
  }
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
const USUAL_REACH = 24;

/** With fewer missiles, a guard goes for more, even in a fight. */
export const REFILL = 4;

/** Sends an order. By default, the robot stays where it is and faces the same way. */
export async function command(
  campaign: Campaign,
  robot: Robot,
  wishes: Partial<Order>,
): Promise<void> {
  robot.facing = wishes.facing ?? robot.facing;
  const { x, y, facing } = robot;
  const goal = wishes.goal ?? x;
  const way = (Math.sign(across(campaign.chart, x, goal)) || facing) as Way;
  robot.order = {
    task: 'roll',
    goal,
    way,
    facing,
    depth: y + 1,
    survey: false,
    reach: USUAL_REACH,
    reserve: 0,
    refill: robot.duty === 'guard' && canGet(campaign.info, Item.Missile) ? REFILL : 0,
    spares: false,
    holdsFire: hasFriendAhead(campaign, robot),
    hasRemoteWrites: campaign.hasRemoteWrites === true,
    ...wishes,
  };
  robot.reach = robot.order.reach;
  robot.report = 'busy';
  await sendOrder(campaign.computer, robot, robot.order);
}
