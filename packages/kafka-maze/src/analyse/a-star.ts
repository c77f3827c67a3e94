import type { Graph } from './graph.ts';
import { popHeap, pushHeap, STALE, type Visit, VisitTable } from './visits.ts';

export interface Query {
  readonly graph: Graph;
  readonly from: number;
  readonly goals: readonly number[];
  /** Never more than the cost from a node to the nearest goal, and 0 at a goal. */
  readonly estimate: (node: number) => number;
  /** Default 1. */
  readonly stepCost?: (node: number, next: number) => number;
  /** The search gives up after so many visits. */
  readonly maxVisits: number;
}

/** Sums of the same steps in another order differ by less than this. */
const ROUNDING = 1e-9;

/** A cheapest path by A*, in time and memory that follow the search and not the map. */
export function cheapestPath(query: Query): number[] | undefined | 'too-far' {
  const { graph, from, goals, estimate, stepCost, maxVisits } = query;
  const isGoal = goals.length > 1 ? new Set(goals) : undefined;
  const [table, found] = [new VisitTable(), [0, 0, 0, 0]];
  // Visits that are as promising as the last skip the heap, and the newest goes first.
  const [ready, heap]: Visit[][] = [[], []];
  let visit: Visit | undefined = {
    cell: from,
    spent: 0,
    total: estimate(from),
    previous: undefined,
    next: undefined,
  };
  table.add(visit);
  for (; visit; visit = ready.pop() ?? popHeap(heap)) {
    if (visit.spent === STALE) continue;
    if (visit.cell === goals[0] || isGoal?.has(visit.cell)) break;
    if (table.count > maxVisits) return 'too-far';
    for (let i = graph.neighbours(visit.cell, graph.closed, found, 0) - 1; i >= 0; i--) {
      const cell = found[i];
      if (cell === visit.previous?.cell) continue;
      const spent: number = visit.spent + (stepCost ? stepCost(visit.cell, cell) : 1);
      const known = table.get(cell);
      if (spent === Infinity || (known && known.spent <= spent + ROUNDING)) continue;
      if (known) known.spent = STALE;
      const total: number = spent + estimate(cell);
      const reached: Visit = { cell, spent, total, previous: visit, next: undefined };
      table.add(reached);
      if (total <= visit.total + ROUNDING) ready.push(reached);
      else pushHeap(heap, reached);
    }
  }
  if (!visit) return undefined;
  const path: number[] = [];
  for (; visit; visit = visit.previous) path.push(visit.cell);
  return path.reverse();
}
