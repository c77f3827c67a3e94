import { findWays, type Graph } from './graph.ts';

export const UNREACHED = -1;

// The queue is rewound past this, so that it stays in the cache and its far end is never paged in.
const REWIND_AFTER = 4096;

/** A breadth-first search, whose memory serves for one region after another. */
export interface Flood {
  readonly graph: Graph;
  readonly marks: Int32Array | Int8Array;
  /** 0 for each node that can be entered and has not been queued. */
  readonly seen: Uint8Array;
  readonly queue: Int32Array;
}

/** `marks` has a place for each node, and receives the result. */
export function createFlood(graph: Graph, marks: Flood['marks']): Flood {
  const [seen, queue] = [new Uint8Array(graph.closed), new Int32Array(marks.length + 1)];
  return { graph, marks: marks.fill(UNREACHED), seen, queue };
}

/**
 * Marks the nodes joined to `sources`, and gives their number and the steps to the last. The mark
 * starts at `firstMark` and grows by `growth` with each step, until `isLast` holds for a step.
 */
export function spread(
  { graph, marks, seen, queue }: Flood,
  sources: readonly number[],
  firstMark: number,
  growth: number,
  isLast?: (steps: number) => boolean,
): { count: number; steps: number } {
  let size = 0;
  for (const node of sources) {
    if (!seen[node]) queue[size++] = node;
    seen[node] = 1;
  }
  let count = 0;
  let steps = -1;
  for (let done = 0; done < size; ) {
    if (done > REWIND_AFTER) {
      queue.copyWithin(0, done, size);
      size -= done;
      done = 0;
    }
    count += size - done;
    steps++;
    for (const end = size; done < end; done++) {
      marks[queue[done]] = firstMark + growth * steps;
      size = graph.neighbours(queue[done], queue, size, seen);
    }
    if (isLast?.(steps)) break;
  }
  return { count, steps };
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
  const isFound = (): boolean => marks[from] !== UNREACHED;
  const { steps } = spread(createFlood(graph, marks), goals, 0, 2, isFound);
  if (!isFound()) return undefined;
  const path = [from];
  for (let node = from; path.length <= steps; path.push(node)) {
    findWays(graph, node);
    let nearer = 0;
    while (((marks[node] - marks[graph.found[nearer]]) & 0xff) !== 2) nearer++;
    node = graph.found[nearer];
  }
  return path;
}
