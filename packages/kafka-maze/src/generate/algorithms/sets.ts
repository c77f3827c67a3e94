/** Sets of rooms. A set's root holds minus its size, and any other room holds its parent. */
export type Sets = Int32Array;

export function createSets(count: number): Sets {
  return new Int32Array(count).fill(-1);
}

export function findRoot(sets: Sets, room: number): number {
  let root = room;
  while (sets[root] >= 0) root = sets[root];
  if (root !== room) sets[room] = root;
  return root;
}

/** Tells whether the two were apart. */
export function merge(sets: Sets, one: number, other: number): boolean {
  const a = findRoot(sets, one);
  const b = findRoot(sets, other);
  if (a === b) return false;
  const larger = sets[a] <= sets[b] ? a : b;
  const smaller = a + b - larger;
  sets[larger] += sets[smaller];
  sets[smaller] = larger;
  return true;
}
