import type { Graph } from './graph.ts';

export const UNREACHED = -1;

/** A breadth-first search, whose memory serves for one region after another. */
export interface Flood {
  readonly graph: Graph;
  readonly marks: Int32Array | Int8Array;
  /** 0 for each node that can be entered and has no mark. */
  readonly seen: Uint8Array;
}

/** `marks` has a place for each node, and receives the result. */
export function createFlood(graph: Graph, marks: Flood['marks']): Flood {
  return { graph, marks: marks.fill(UNREACHED), seen: new Uint8Array(graph.closed) };
}

/**
 * Marks the nodes joined to `sources`, and gives their number. The mark starts at `firstMark` and
 * grows by `growth` with each step, until `isLast` holds for it.
 */
export function spread(
  { graph, marks, seen }: Flood,
  sources: readonly number[],
  firstMark: number,
  growth: number,
  isLast?: (mark: number) => boolean,
): number {
  // It holds one step's nodes and then their neighbours, so it stays in the cache.
  const queue = sources.slice();
  let count = 0;
  for (let size = 0, end = queue.length, mark = firstMark; size < end; mark += growth) {
    let kept = 0;
    for (let i = size; i < end; i++) {
      const node = queue[i];
      if (seen[node]) continue;
      seen[node] = 1;
      marks[node] = mark;
      queue[kept++] = node;
    }
    count += kept;
    if (isLast?.(mark)) break;
    size = end = kept;
    for (let i = 0; i < size; i++) end = graph.neighbours(queue[i], seen, queue, end);
  }
  return count;
}

/** The steps to each node from the nearest source, or UNREACHED. */
export function distancesFrom(
  graph: Graph,
  sources: readonly number[],
  maxSteps: number = Infinity,
): Int32Array {
  const distances = new Int32Array(graph.closed.length);
  spread(createFlood(graph, distances), sources, 0, 1, (steps) => steps >= maxSteps);
  return distances;
}

/** A shortest path to the nearest goal, with both its ends. */
export function shortestPath(
  graph: Graph,
  from: number,
  goals: readonly number[],
): number[] | undefined {
  if (graph.closed[from]) return undefined;
  // Searching from the goals lets the path be read off forwards. A byte for each node is enough to
  // tell the nearer neighbour, and counting by twos keeps it from ever wrapping to UNREACHED.
  const marks = new Int8Array(graph.closed.length);
  let steps = -1;
  spread(createFlood(graph, marks), goals, 0, 2, (mark) => {
    steps = mark / 2;
    return marks[from] !== UNREACHED;
  });
  if (marks[from] === UNREACHED) return undefined;
  const [path, found] = [[from], [0]];
  for (let node = from; steps > 0; steps--) {
    graph.neighbours(node, graph.closed, found, 0);
    let nearer = 0;
    while (((marks[node] - marks[found[nearer]]) & 0xff) !== 2) nearer++;
    node = found[nearer];
    path.push(node);
  }
  return path;
}
