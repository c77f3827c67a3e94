import type { Grid } from '../grid.ts';
import { distancesFrom } from './flood.ts';
import { best, type Graph } from './graph.ts';
import { tileGraph } from './neighbours.ts';

export type Pair = [start: number, exit: number];

/** The node with the longest way from `from`, among `candidates` or among all. */
export function farthestFrom(graph: Graph, from: number, candidates?: ArrayLike<number>): number {
  const distances = distancesFrom(graph, [from]);
  if (candidates) return best(candidates, (node) => distances[node]);
  return distances.indexOf(distances.reduce((most, steps) => Math.max(most, steps)));
}

/** With no loop, no two candidates are further apart; with loops, none are twice as far. */
export function longestPair(graph: Graph, from: number, candidates?: ArrayLike<number>): Pair {
  const exit = farthestFrom(graph, from, candidates);
  return [farthestFrom(graph, exit, candidates), exit];
}

export function topLeftFirst(graph: Graph, [start, exit]: Pair): Pair {
  const [a, b] = [graph.place(start), graph.place(exit)];
  return a.x + a.y < b.x + b.y ? [start, exit] : [exit, start];
}

/** The ends of a level: two cells far apart. */
export function farthestPair(grid: Grid, from: number, candidates?: ArrayLike<number>): Pair {
  const graph = tileGraph(grid);
  return topLeftFirst(graph, longestPair(graph, from, candidates));
}
