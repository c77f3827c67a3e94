// The computer's end of orders.i.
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
export type Report = (typeof REPORTS)[number];

const symbols = new Map<string, number>();

function symbol(name: string, { program }: Role = TROOPER): number {
  const key = program === TROOPER.program ? name : `pioneer ${name}`;
  if (!symbols.has(key)) symbols.set(key, symbolValue(program, name) as number);
  return symbols.get(key) as number;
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
  readonly reach?: number;
  /** It reports as soon as it has fewer missiles than this. */
  readonly reserve?: number;
  /** With fewer than this, it falls back on the zone by itself. */
  readonly refill?: number;
  /** Whether it rolls past computers. */
  readonly spares?: boolean;
  readonly holdsFire: boolean;
  /** Whether it can count on an answer to its report. If not, it goes home when in trouble. */
  readonly hasRadio: boolean;
}

/** What a robot last said. */
export interface Status extends Point {
  readonly report: Report;
  readonly hasSurvey: boolean;
  readonly holdsFire: boolean;
  /** Whether it has seen something move since its last order. */
  readonly isAlerted: boolean;
  /** Whether it holds an enemy in its ray, and so heeds no order. */
  readonly isPinning: boolean;
  readonly missiles: number;
  /** What is at the tip of its arm. */
  readonly touch: number;
}

/** Gives `undefined` for a dead robot. */
export async function readReport(computer: Computer, id: number): Promise<Status | undefined> {
  const first = symbol('REPORT');
  const answer = await computer.readRobotMemory(id, first, Io.MISSILES - first + 1);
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
const PATIENCE = { withRadio: 100, without: 4 } as const;

/** The words of the mailbox, for a robot at `x`. */
function wordsOf(role: Role, x: number, order: Order): number[] {
  const {
    task,
    goal,
    way,
    facing,
    depth,
    survey,
    reach = 0,
    reserve = 0,
    refill = 0,
    spares,
  } = order;
  const heading = facing < 0 ? Side.Left : Side.Right;
  return [
    REPORTS.indexOf('busy'),
    symbol(task, role),
    heading,
    way * PACE,
    goal,
    depth,
    Number(survey),
    (x ^ heading) + reach,
    reserve,
    Number(spares === true),
    Number(order.holdsFire),
    order.hasRadio ? PATIENCE.withRadio : PATIENCE.without,
    refill,
  ].map((word) => word & 0xffff);
}

export async function sendOrder(
  computer: Computer,
  { id, role, x }: { id: number; role: Role; x: number },
  order: Order,
): Promise<void> {
  await computer.writeRobotMemory(id, symbol('REPORT'), wordsOf(role, x, order));
}

export async function letGo(computer: Computer, id: number): Promise<void> {
  await computer.writeRobotMemory(id, symbol('PINS'), [0]);
}

/** False if the match allows no writes so far from the zone. */
export async function holdFire(computer: Computer, id: number, holds: boolean): Promise<boolean> {
  const answer = await computer.writeRobotMemory(id, symbol('HOLD'), [Number(holds)]);
  return answer.ok || answer.reason !== 'not-in-zone';
}
