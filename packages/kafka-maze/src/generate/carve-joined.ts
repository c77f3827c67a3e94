import { kruskal } from './algorithms/kruskal.ts';
import type { Draft, MazeAlgorithm } from './draft.ts';

/** Runs an algorithm on a fresh draft, and joins whatever rooms it leaves apart. */
export function carveJoined(draft: Draft, algorithm: MazeAlgorithm): void {
  draft.algorithm = algorithm;
  algorithm(draft);
  if (draft.joinedBy !== algorithm) kruskal(draft);
}
