import type { Point } from '../grid.ts';

/** What searches, statistics, ends and difficulty see of a maze. A node is a cell or a room. */
export interface Graph {
  /** For each node, 0 if it can be entered. */
  readonly closed: Uint8Array;
  /** The length of a step, in cells. */
  readonly stride: number;
  /**
   * Writes the neighbours that are 0 in `closed` into `found` from index `at`, and gives the index
   * after the last.
   */
  neighbours(node: number, closed: Uint8Array, found: number[], at: number): number;
  /** Where a node is on the page. */
  place(node: number): Point;
  /** Whether a path changes direction at `node`. */
  turns(before: number, node: number, after: number): boolean;
}

/** The neighbours that can be entered. */
export function waysOf(graph: Graph, node: number): number[] {
  const found: number[] = [];
  return found.slice(0, graph.neighbours(node, graph.closed, found, 0));
}

/** The first of the nodes with the highest score. */
export function best(nodes: ArrayLike<number>, score: (node: number) => number): number {
  let [chosen, highest] = [nodes[0], -Infinity];
  for (let i = 0; i < nodes.length; i++) {
    const value = score(nodes[i]);
    if (value <= highest) continue;
    chosen = nodes[i];
    highest = value;
  }
  return chosen;
}
