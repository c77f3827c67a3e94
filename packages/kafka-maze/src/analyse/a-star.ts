import { type Grid, type Point, pointAt } from '../grid.ts';

/** A node that a search has reached. */
export interface Visit {
  readonly node: number;
  /** The cost of the way here, or STALE once a cheaper one is found. */
  spent: number;
  /** That cost, and the least that the rest of the way can cost. */
  readonly total: number;
  readonly previous: Visit | undefined;
  /** The next visit in the same bucket. */
  next: Visit | undefined;
}

/** Never more than the cost from a node to the goal. */
export type Estimate = (node: number) => number;

const STALE = -1;
const FIRST_BITS = 6;
/** Sums of the same steps in another order differ by less than this. */
const ROUNDING = 1e-9;

/** A*, in time and memory that follow the search and not the map. The caller lists the steps. */
export class AStar {
  visits = 0;
  // A hash table by node, since a `Map` would take most of the time of a short search.
  private bits = FIRST_BITS;
  private buckets = new Array<Visit | undefined>(1 << FIRST_BITS);
  private readonly heap: Visit[] = [];
  /** Visits that are as promising as the last skip the heap, and the newest goes first. */
  private readonly ready: Visit[];
  private readonly estimate: Estimate;

  constructor(from: number, estimate: Estimate) {
    const first = {
      node: from,
      spent: 0,
      total: estimate(from),
      previous: undefined,
      next: undefined,
    };
    this.estimate = estimate;
    this.ready = [first];
    this.link(first);
  }

  /** The most promising visit that has not been taken yet. */
  take(): Visit | undefined {
    for (;;) {
      const visit = this.ready.pop() ?? popHeap(this.heap);
      if (visit?.spent !== STALE) return visit;
    }
  }

  visitOf(node: number): Visit | undefined {
    let visit = this.buckets[this.bucketOf(node)];
    while (visit && (visit.node !== node || visit.spent === STALE)) visit = visit.next;
    return visit;
  }

  step(previous: Visit, node: number, cost: number): void {
    const spent = previous.spent + cost;
    const known = this.visitOf(node);
    if (known && known.spent <= spent + ROUNDING) return;
    if (known) known.spent = STALE;
    const total = Math.max(spent + this.estimate(node), previous.total);
    const visit = { node, spent, total, previous, next: undefined };
    if (++this.visits > this.buckets.length) this.grow();
    this.link(visit);
    if (total <= previous.total + ROUNDING) this.ready.push(visit);
    else pushHeap(this.heap, visit);
  }

  private bucketOf(node: number): number {
    return Math.imul(node, 0x9e3779b1) >>> (32 - this.bits);
  }

  private link(visit: Visit): void {
    const bucket = this.bucketOf(visit.node);
    visit.next = this.buckets[bucket];
    this.buckets[bucket] = visit;
  }

  private grow(): void {
    const old = this.buckets;
    this.bits += 2;
    this.buckets = new Array(1 << this.bits);
    for (let visit of old) {
      for (let next: Visit | undefined; visit; visit = next) {
        next = visit.next;
        this.link(visit);
      }
    }
  }
}

function pushHeap(heap: Visit[], visit: Visit): void {
  let at = heap.length;
  for (; at > 0 && heap[(at - 1) >> 1].total > visit.total; at = (at - 1) >> 1) {
    heap[at] = heap[(at - 1) >> 1];
  }
  heap[at] = visit;
}

function popHeap(heap: Visit[]): Visit | undefined {
  const last = heap.pop();
  if (!last || heap.length === 0) return last;
  const least = heap[0];
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1].total < heap[child].total) child++;
    if (heap[child].total >= last.total) break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = last;
  return least;
}

/** The cells from the start of a search to a visit. */
export function pathTo(grid: Grid, last: Visit): Point[] {
  let length = 1;
  for (let visit = last.previous; visit; visit = visit.previous) length++;
  const path = new Array<Point>(length);
  for (let visit: Visit | undefined = last; visit; visit = visit.previous) {
    path[--length] = pointAt(grid, visit.node);
  }
  return path;
}
