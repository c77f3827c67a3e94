import { type Point, pointAt } from '../grid.ts';
import { AStar, type Estimate, type Visit } from './a-star.ts';
import { type Climb, climb, UNCLIMBED } from './climb.ts';
import { NO_NODE, SLOTS, slotOf } from './contract.ts';
import { FAR, LANDMARKS, type Preparation, stepFrom } from './prepare.ts';

/** Writes the cells that an edge skips. It leaves `from`, which is at index `at` of the path. */
function unfold(
  preparation: Preparation,
  slot: number,
  from: number,
  path: Point[],
  at: number,
  way: number,
): void {
  const { targets, lengths, skipped } = preparation.graph;
  for (let node = from, index = at, middle = skipped[slot]; middle !== NO_NODE; ) {
    const back = middle * SLOTS + (targets[middle * SLOTS] === node ? 0 : 1);
    if (lengths[back] > 1) unfold(preparation, back, node, path, index, way);
    index += way * lengths[back];
    path[index] = pointAt(preparation.grid, middle);
    node = middle;
    middle = skipped[back ^ 1];
  }
}

/** Writes the cells from `node` to its neighbour `next`, which is at index `at` of the path. */
function writeEdge(
  preparation: Preparation,
  node: number,
  next: number,
  path: Point[],
  at: number,
  way: number,
): void {
  const slot = slotOf(preparation.graph, node, next);
  path[at] = pointAt(preparation.grid, next);
  unfold(preparation, slot, node, path, at - way * preparation.graph.lengths[slot], way);
}

/** Writes a climb as far as `top`, from index `origin` of the path forwards or backwards. */
function writeClimb(
  preparation: Preparation,
  { spent, previous }: Climb,
  top: number,
  path: Point[],
  origin: number,
  way: number,
): void {
  let node = top;
  for (; spent[node] > 0; node = previous[node])
    writeEdge(preparation, previous[node], node, path, origin + way * spent[node], way);
  path[origin] = pointAt(preparation.grid, node);
}

/** Two cells are at least as far apart as their steps from a landmark differ. */
function coreEstimate(
  { rows, steps, climbs }: Preparation,
  last: number[],
  straight: Estimate,
): Estimate {
  const goalSteps = new Int32Array(LANDMARKS).fill(FAR);
  for (const cell of last) {
    for (let i = 0, row = rows[cell]; row && i < LANDMARKS; i++)
      goalSteps[i] = Math.min(goalSteps[i], climbs[1].spent[cell] + steps[row + i]);
  }
  return (cell) => {
    let least = straight(cell);
    for (let i = 0, row = rows[cell]; row && i < LANDMARKS; i++)
      least = Math.max(least, Math.abs(steps[row + i] - goalSteps[i]));
    return least;
  };
}

/** Where the way from the first end, which has `spent` so far, joins the climb from the last. */
type Meeting = Pick<Visit, 'node' | 'spent' | 'previous'>;

/** The two climbs meet on the way up, or else a search through the core joins them. */
function findMeeting(
  { graph, climbs: [forth, back] }: Preparation,
  first: readonly number[],
  estimate: Estimate,
): Meeting | undefined {
  let meeting: Meeting | undefined;
  let shortest = FAR / 2;
  const search = new AStar(first[0], estimate);
  const start = search.take() as Visit;
  for (const node of first) {
    const spent = forth.spent[node];
    if (graph.degrees[node] > 2) search.step(start, node, spent);
    if (spent + back.spent[node] >= shortest) continue;
    meeting = { node, spent, previous: undefined };
    shortest = spent + back.spent[node];
  }
  if (graph.degrees[start.node] > 2) stepFrom(search, start, graph);
  for (let visit = search.take(); visit && visit.total < shortest; visit = search.take()) {
    if (visit.spent + back.spent[visit.node] < shortest) {
      meeting = visit;
      shortest = visit.spent + back.spent[visit.node];
    }
    stepFrom(search, visit, graph);
  }
  return meeting;
}

function pathThrough(preparation: Preparation, meeting: Meeting): Point[] {
  const [forth, back] = preparation.climbs;
  const last = meeting.spent + back.spent[meeting.node];
  const path = new Array<Point>(last + 1);
  writeClimb(preparation, back, meeting.node, path, last, -1);
  let visit = meeting;
  for (; visit.previous && visit.spent !== forth.spent[visit.node]; visit = visit.previous)
    writeEdge(preparation, visit.previous.node, visit.node, path, visit.spent, 1);
  writeClimb(preparation, forth, visit.node, path, 0, 1);
  return path;
}

export function preparedPath(
  preparation: Preparation,
  from: number,
  to: number,
  straight: Estimate,
): Point[] | undefined {
  const [forth, back] = preparation.climbs;
  const first = climb(preparation.graph, forth, from);
  const last = climb(preparation.graph, back, to);
  const meeting = findMeeting(preparation, first, coreEstimate(preparation, last, straight));
  const path = meeting && pathThrough(preparation, meeting);
  for (const node of first) forth.spent[node] = UNCLIMBED;
  for (const node of last) back.spent[node] = UNCLIMBED;
  return path;
}
