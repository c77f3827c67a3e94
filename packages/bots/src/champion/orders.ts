// Writing orders to robots and reading their reports. The robots' side of this is in orders.i.
import { type Computer, Io, Item } from '@bw/server-core';
import type { Point } from '@bw/terrain';
import { type Role, Side, symbolValue } from '../crew/role.ts';
import { BOT_PROGRAMS } from '../programs.ts';
import type { Task, Way } from './moves.ts';
import { type Survey, sightingsOf } from './survey.ts';

export const TROOPER: Role = {
  program: BOT_PROGRAMS['trooper.s'],
  tools: [Item.Launch, Item.Stun],
  missiles: 4,
};

export const PIONEER: Role = {
  program: BOT_PROGRAMS['pioneer.s'],
  tools: [Item.Hammer, Item.Build],
};

/** By the number that a robot writes. */
const REPORTS = [
  'busy',
  'done',
  'blocked',
  'surprised',
  'acid',
  'unarmed',
  'besieging',
  'victorious',
] as const;

const symbols = new Map<string, number>();

/** Both programs include orders.i, so only the address of a task depends on the role. */
function symbol(name: string): number {
  if (!symbols.has(name)) symbols.set(name, symbolValue(TROOPER.program, name) as number);
  return symbols.get(name) as number;
}

export interface Order {
  readonly task: Task | 'fire_one' | 'fire_two';
  /** The X to reach, the Y to sink to, or the angle to fire at. */
  readonly goal: number;
  readonly way: Way;
  readonly facing: Way;
  /** The greatest Y that is expected. */
  readonly depth: number;
  readonly survey: boolean;
  /** A trooper shoots at what stands this near, even if it keeps still. */
  readonly reach: number;
  /** It reports as soon as it has fewer missiles than this. */
  readonly reserve: number;
  /** With fewer than this, it falls back on the zone by itself. */
  readonly refill: number;
  /** Whether it rolls past computers. */
  readonly spares: boolean;
  readonly holdsFire: boolean;
  /** Whether it can count on an answer to its report. If not, it goes home when in trouble. */
  readonly hasRemoteWrites: boolean;
}

/** What a robot last said. */
export interface Status extends Point {
  readonly report: (typeof REPORTS)[number];
  readonly hasSurvey: boolean;
  readonly holdsFire: boolean;
  /** Whether it has seen something move since its last order. */
  readonly isAlerted: boolean;
  /** Whether it holds an enemy in its ray, and so heeds no order. */
  readonly isPinning: boolean;
  readonly missiles: number;
  readonly hasStun: boolean;
  /** What is at the tip of its arm. */
  readonly touch: number;
}

/** Gives `undefined` for a dead robot. */
export async function readReport(computer: Computer, id: number): Promise<Status | undefined> {
  const first = symbol('REPORT');
  const answer = await computer.readRobotMemory(id, first, Io.TOOLS - first + 1);
  if (!answer.ok) return undefined;
  const word = (address: number): number => (answer.words[address - first] << 16) >> 16;
  return {
    x: word(Io.X),
    y: word(Io.Y),
    report: REPORTS[word(first)],
    hasSurvey: word(symbol('SURVEY')) === symbol('SURVEYED'),
    holdsFire: word(symbol('HOLD')) !== 0,
    isAlerted: word(symbol('LIMIT')) === symbol('ANYWHERE'),
    isPinning: word(symbol('PINS')) !== 0,
    missiles: word(Io.MISSILES),
    hasStun: (word(Io.TOOLS) & (1 << Item.Stun)) !== 0,
    touch: word(Io.TOUCH),
  };
}

/** Gives the robot's last survey, and where it last felt acid. */
export async function readSurvey(
  computer: Computer,
  id: number,
): Promise<{ survey: Survey; acid: Point } | undefined> {
  const count = symbol('SIGHTS');
  const answer = await computer.readRobotMemory(id, symbol('VIEW'), 4 + count + symbol('TOUCHES'));
  if (!answer.ok) return undefined;
  const [x, y, acidX, acidY, ...senses] = Int16Array.from(answer.words);
  const [sights, touches] = [senses.slice(0, count), senses.slice(count)];
  const survey = { x, y, sights, touches, sightings: sightingsOf({ x, y }, sights) };
  return { survey, acid: { x: acidX, y: acidY } };
}

/** Under full speed, as `stride` needs. */
const PACE = 35;
/** How many looks a robot waits for its next order, with remote writes and without. */
const PATIENCE = { remote: 100, local: 4 } as const;

export async function sendOrder(
  computer: Computer,
  { id, role, x }: { id: number; role: Role; x: number },
  order: Order,
): Promise<void> {
  const heading = order.facing < 0 ? Side.Left : Side.Right;
  const mailbox = Uint16Array.of(
    REPORTS.indexOf('busy'),
    symbolValue(role.program, order.task) as number,
    heading,
    order.way * PACE,
    order.goal,
    order.depth,
    Number(order.survey),
    (x ^ heading) + order.reach,
    order.reserve,
    Number(order.spares),
    Number(order.holdsFire),
    order.hasRemoteWrites ? PATIENCE.remote : PATIENCE.local,
    order.refill,
  );
  await computer.writeRobotMemory(id, symbol('REPORT'), mailbox);
}

export async function releaseEnemy(computer: Computer, id: number): Promise<void> {
  await computer.writeRobotMemory(id, symbol('PINS'), [0]);
}

/** False if the match allows no writes so far from the zone. */
export async function holdFire(computer: Computer, id: number, holds: boolean): Promise<boolean> {
  const answer = await computer.writeRobotMemory(id, symbol('HOLD'), [Number(holds)]);
  return answer.ok || answer.reason !== 'not-in-zone';
}
