import type { Point, Rect } from '../grid.ts';

/** What searches, statistics, ends and difficulty see of a maze. A node is a cell or a room. */
export interface Graph {
  /** For each node, 0 if it can be entered. */
  readonly closed: Uint8Array;
  /** The length of a step, in cells. */
  readonly stride: number;
  /** Has room for the neighbours of any node. */
  readonly found: Int32Array;
  /**
   * Writes the neighbours that can be entered into `found` from index `at`, and gives the index after
   * the last. `seen` takes the place of `closed`, and each neighbour is then set to 1 in it.
   */
  neighbours(node: number, found: Int32Array, at: number, seen?: Uint8Array): number;
  /** Where a node is on its floor. */
  place(node: number): Point;
  floor(node: number): number;
  /** Whether a path changes direction at `node`. */
  turns(before: number, node: number, after: number): boolean;
}

/** Writes the neighbours that can be entered into `graph.found`, and gives their number. */
export function findWays(graph: Graph, node: number, seen?: Uint8Array): number {
  return graph.neighbours(node, graph.found, 0, seen);
}

export function waysOf(graph: Graph, node: number, seen?: Uint8Array): number[] {
  const ways: number[] = [];
  for (let i = 0, count = findWays(graph, node, seen); i < count; i++) ways.push(graph.found[i]);
  return ways;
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

/** The rectangle round the places of one node or more. */
export function boundsOf(graph: Pick<Graph, 'place'>, nodes: ArrayLike<number>): Rect {
  let { x: left, y: top } = graph.place(nodes[0]);
  let [right, bottom] = [left, top];
  for (let i = 1; i < nodes.length; i++) {
    const { x, y } = graph.place(nodes[i]);
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
