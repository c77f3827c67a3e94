/** A cell that a search has reached. */
export interface Visit {
  readonly cell: number;
  /** The cost of the way here, or STALE once a cheaper one is found. */
  spent: number;
  /** That cost, and the least that the rest of the way can cost. */
  readonly total: number;
  readonly previous: Visit | undefined;
  /** The next visit in the same bucket. */
  next: Visit | undefined;
}

export const STALE = -1;

const FIRST_BITS = 6;

/** Visits by cell. It grows with the search and not with the map, and is quicker than a `Map`. */
export class VisitTable {
  count = 0;
  private bits = FIRST_BITS;
  private buckets = new Array<Visit | undefined>(1 << FIRST_BITS);

  private bucketOf(cell: number): number {
    return Math.imul(cell, 0x9e3779b1) >>> (32 - this.bits);
  }

  get(cell: number): Visit | undefined {
    let visit = this.buckets[this.bucketOf(cell)];
    while (visit && (visit.cell !== cell || visit.spent === STALE)) visit = visit.next;
    return visit;
  }

  add(visit: Visit): void {
    if (++this.count > this.buckets.length) this.grow();
    this.link(visit);
  }

  private link(visit: Visit): void {
    const bucket = this.bucketOf(visit.cell);
    visit.next = this.buckets[bucket];
    this.buckets[bucket] = visit;
  }

  private grow(): void {
    const old = this.buckets;
    this.bits += 3;
    this.buckets = new Array(1 << this.bits);
    for (let visit of old) {
      while (visit) {
        const { next } = visit;
        this.link(visit);
        visit = next;
      }
    }
  }
}

export function pushHeap(heap: Visit[], visit: Visit): void {
  let at = heap.length;
  for (; at > 0 && heap[(at - 1) >> 1].total > visit.total; at = (at - 1) >> 1) {
    heap[at] = heap[(at - 1) >> 1];
  }
  heap[at] = visit;
}

/** Takes out the visit with the least total. */
export function popHeap(heap: Visit[]): Visit | undefined {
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
