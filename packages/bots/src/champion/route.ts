// The search for a way over the chart. It assumes that unknown ground can be dug, and is run again
// after each leg, when more is known.
import type { Point } from '@bw/terrain';
import { across, type Chart, Ground } from './chart.ts';
import { isPlank, type Move, makeMove, type Task, type Walker } from './moves.ts';

/** The cycles expected for each pixel that is left: a little more than digging takes. */
const CYCLES_PER_PIXEL = 160;
/** Each new order costs a survey. */
const ORDER_CYCLES = 700;
const MOST_PLACES = 3000;
/** Places whose estimates are this close share a list in the queue. */
const BUCKET_CYCLES = 100;

/** A place on a route, and the move that leads there. */
export interface Waypoint extends Point {
  readonly move?: Move;
  readonly previous?: Waypoint;
  readonly cycles: number;
}

export type Route = readonly Waypoint[];

export interface Journey {
  readonly chart: Chart;
  readonly from: Point;
  readonly tasks: readonly Task[];
  /** A guess at the pixels that are left, which is 0 at the goal. */
  remaining(place: Point): number;
  /** A route may end once it has come this much nearer, since the rest is guesswork. */
  readonly horizon: number;
  /** Whether a move that the chart allows may be made. */
  allows(from: Point, move: Move, walker: Walker): boolean;
}

/** The way that a robot must keep after a move, or 0. Turning back would count on dug metal. */
function requiredWay({ move, previous }: Waypoint): number {
  if (move === undefined || move.task === 'roll') return 0;
  return move.task === 'sink' ? requiredWay(previous as Waypoint) : move.way;
}

function movesOf(tasks: readonly Task[]): Move[] {
  return tasks.flatMap((task) =>
    (task === 'sink' ? ([1] as const) : ([-1, 1] as const)).map((way) => ({ task, way })),
  );
}

function routeTo(end: Waypoint): Waypoint[] {
  const route: Waypoint[] = [];
  for (let at: Waypoint | undefined = end; at; at = at.previous) route.push(at);
  return route.reverse();
}

/**
 * An A* search. The route ends at the goal if the verdict is `open`, and else at the nearest place.
 * The verdict is `unsure` when the search was given up with places left to try.
 */
export function findWay(journey: Journey): { route: Route; verdict: 'open' | 'closed' | 'unsure' } {
  const { chart, from } = journey;
  const moves = movesOf(journey.tasks);
  const keyOf = (at: Waypoint): number =>
    3 * (at.y * chart.width + (across(chart, 0, at.x) >> 2)) + requiredWay(at);
  const enough = Math.max(0, journey.remaining(from) - journey.horizon);
  const reached = new Set<number>();
  let nearest: Waypoint = { x: from.x, y: from.y, cycles: 0 };
  const queue: Waypoint[][] = [[nearest]];
  for (let rank = 0; rank < queue.length && reached.size < MOST_PLACES; ) {
    const at = queue[rank]?.pop();
    if (at === undefined) {
      rank++;
      continue;
    }
    if (journey.remaining(at) <= enough) return { route: routeTo(at), verdict: 'open' };
    if (reached.has(keyOf(at))) continue;
    reached.add(keyOf(at));
    if (journey.remaining(at) < journey.remaining(nearest)) nearest = at;
    for (const move of moves) {
      if (move.task !== 'sink' && requiredWay(at) === -move.way) continue;
      const pause = at.move === undefined || at.move === move ? 0 : ORDER_CYCLES;
      const walker = { chart, x: at.x, y: at.y, cycles: at.cycles + pause, dug: Ground.Air };
      if (!makeMove(walker, move) || !journey.allows(at, move, walker)) continue;
      const { x, y, cycles } = walker;
      const estimate = Math.floor(
        (cycles + CYCLES_PER_PIXEL * journey.remaining(walker)) / BUCKET_CYCLES,
      );
      queue[estimate] ??= [];
      queue[estimate].push({ x, y, cycles, move, previous: at });
      rank = Math.min(rank, estimate);
    }
  }
  return { route: routeTo(nearest), verdict: reached.size < MOST_PLACES ? 'closed' : 'unsure' };
}

/** The start of a route, as far as one order can take a robot. */
export interface Leg extends Move {
  /** Each place on the way, the start included. */
  readonly trail: readonly Point[];
  /** How far the route stays level from the start, or `Infinity` if it does to the end. */
  readonly level: number;
}

/**
 * @param longest The most moves in the leg.
 * @param joins Whether a task can be part of it.
 */
export function firstLeg(
  chart: Chart,
  route: Route,
  longest: number,
  joins: (task: Task) => boolean,
): Leg {
  const [start, ...rest] = route;
  const first = rest[0].move as Move;
  const trail = [{ x: start.x, y: start.y }];
  const walker = { chart, x: start.x, y: start.y, cycles: 0, dug: Ground.Air, trail };
  for (const { move } of rest.slice(0, isPlank(first.task) ? 1 : longest)) {
    if (move?.way !== first.way || !joins(move.task)) break;
    makeMove(walker, move);
  }
  const turn = rest.find(({ y, move }) => Math.abs(y - start.y) > 2 || move?.way !== first.way);
  const level = turn ? Math.abs((turn.previous as Waypoint).x - start.x) : Infinity;
  return { ...first, trail, level };
}
