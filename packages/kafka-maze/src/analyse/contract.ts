import { findWays, type Graph } from './graph.ts';

/** A cell has at most four edges, and taking nodes out never adds to them. */
export const SLOTS = 4;
export const NO_NODE = -1;

/**
 * A graph from which nodes with at most two edges were taken out, one by one, leaving all distances
 * as they were. That removes dead ends, corridors and most open floor. What stays is the core.
 */
export interface Contraction {
  /** The edges of each node. Those of a node taken out lead to nodes that were still there. */
  readonly degrees: Uint8Array;
  /** For each slot, where its edge leads, how long it is, and the node that it skips or NO_NODE. */
  readonly targets: Int32Array;
  readonly lengths: Int32Array;
  readonly skipped: Int32Array;
}

/** The slot of the edge from `node` to `target`, or -1. */
export function slotOf({ degrees, targets }: Contraction, node: number, target: number): number {
  let slot = node * SLOTS + degrees[node] - 1;
  while (slot >= node * SLOTS && targets[slot] !== target) slot--;
  return slot < node * SLOTS ? -1 : slot;
}

function unlink(graph: Contraction, node: number, target: number): void {
  const slot = slotOf(graph, node, target);
  const last = node * SLOTS + --graph.degrees[node];
  graph.targets[slot] = graph.targets[last];
  graph.lengths[slot] = graph.lengths[last];
  graph.skipped[slot] = graph.skipped[last];
}

function link(
  graph: Contraction,
  node: number,
  target: number,
  length: number,
  over: number,
): void {
  const old = slotOf(graph, node, target);
  const slot = old < 0 ? node * SLOTS + graph.degrees[node]++ : old;
  graph.targets[slot] = target;
  graph.lengths[slot] = length;
  graph.skipped[slot] = over;
}

/** Whether one edge, or two, join the nodes within `length`. */
function areJoined(graph: Contraction, one: number, other: number, length: number): boolean {
  const { degrees, targets, lengths } = graph;
  for (let slot = one * SLOTS; slot < one * SLOTS + degrees[one]; slot++) {
    if (targets[slot] === other && lengths[slot] <= length) return true;
    const second = slotOf(graph, other, targets[slot]);
    if (second >= 0 && lengths[slot] + lengths[second] <= length) return true;
  }
  return false;
}

function takeOut(graph: Contraction, node: number): void {
  const { degrees, targets, lengths } = graph;
  const first = node * SLOTS;
  for (let slot = first; slot < first + degrees[node]; slot++) unlink(graph, targets[slot], node);
  const length = lengths[first] + lengths[first + 1];
  if (degrees[node] < 2 || areJoined(graph, targets[first], targets[first + 1], length)) return;
  link(graph, targets[first], targets[first + 1], length, node);
  link(graph, targets[first + 1], targets[first], length, node);
}

/** Afterwards, the nodes with more than two edges are the core. */
export function contract(tiles: Graph): Contraction {
  const { closed, found } = tiles;
  const size = closed.length;
  const graph = {
    degrees: new Uint8Array(size),
    targets: new Int32Array(size * SLOTS),
    lengths: new Int32Array(size * SLOTS).fill(1),
    skipped: new Int32Array(size * SLOTS).fill(NO_NODE),
  };
  const { degrees, targets } = graph;
  const queue: number[] = [];
  for (let node = 0; node < size; node++) {
    if (closed[node]) continue;
    degrees[node] = findWays(tiles, node);
    for (let i = 0; i < degrees[node]; i++) targets[node * SLOTS + i] = found[i];
    if (degrees[node] <= 2) queue.push(node);
  }
  // The neighbours of a node that goes move to the back of the queue. So each pass halves a corridor,
  // and few edges lead from any cell to the core.
  const turns = new Int32Array(size);
  for (let turn = 0; turn < queue.length; turn++) {
    const node = queue[turn];
    if (turns[node] > turn) continue;
    takeOut(graph, node);
    for (let slot = node * SLOTS; slot < node * SLOTS + degrees[node]; slot++) {
      if (degrees[targets[slot]] <= 2) turns[targets[slot]] = queue.push(targets[slot]) - 1;
    }
  }
  return graph;
}
