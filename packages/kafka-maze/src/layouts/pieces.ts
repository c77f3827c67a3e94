import { createSets, findRoot, merge } from '../generate/algorithms/sets.ts';
import type { Links } from './layout.ts';

/** Numbers the groups of rooms that passages can join, with 0 for the largest, if there are several. */
export function labelPieces({ starts, links }: Links): Int32Array | undefined {
  const sets = createSets(starts.length - 1);
  for (let room = 0; room < sets.length; room++) {
    for (let slot = starts[room]; slot < starts[room + 1]; slot++) {
      if (links[slot] > room) merge(sets, room, links[slot]);
    }
  }
  if (sets[findRoot(sets, 0)] === -sets.length) return undefined;
  const largest = sets.reduce((best, size, room) => (size < sets[best] ? room : best), 0);
  return sets.map((_, room) => (findRoot(sets, room) === largest ? 0 : 1 + findRoot(sets, room)));
}
