import { type Contraction, SLOTS } from './contract.ts';

/** Longer than any way, and small enough to be added to one. */
export const UNCLIMBED = 0x20000000;

/** The ways up from one cell, along the edges of nodes that were taken out, as far as the core. */
export interface Climb {
  /** For each node, the length of the way to it, or UNCLIMBED. */
  readonly spent: Int32Array;
  readonly previous: Int32Array;
}

export function openClimb({ degrees: { length } }: Contraction): Climb {
  return { spent: new Int32Array(length).fill(UNCLIMBED), previous: new Int32Array(length) };
}

/** Gives the nodes reached. No edge leads back down, so it needs no heap. */
export function climb(graph: Contraction, { spent, previous }: Climb, start: number): number[] {
  const { degrees, targets, lengths } = graph;
  const reached = [start];
  spent[start] = 0;
  for (const node of reached) {
    if (degrees[node] > 2) continue;
    for (let slot = node * SLOTS; slot < node * SLOTS + degrees[node]; slot++) {
      const next = targets[slot];
      if (spent[node] + lengths[slot] >= spent[next]) continue;
      spent[next] = spent[node] + lengths[slot];
      previous[next] = node;
      reached.push(next);
    }
  }
  return reached;
}
