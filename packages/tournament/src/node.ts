/**
 * Plays contests of Bubble World on Node: in threads, in a sandbox or on other machines, into a folder
 * with a results page.
 *
 * [The guide to contests](../../../docs/bubble-world/organising.md) has more.
 *
 * @module
 */
export type { Budgets } from '@bw/launch';
export {
  type ComparedMap,
  type Comparison,
  type ComparisonOptions,
  compareBots,
} from './contest/compare.ts';
export type { PaintedMap, TournamentOptions } from './contest/options.ts';
export { readTournament, runTournament } from './contest/run.ts';
export type { MatchSummary, TournamentResults } from './contest/summary.ts';
export type { PlayOptions } from './options.ts';
export type { MapStyle } from './play/maps.ts';
export { type RunWorkerOptions, runWorker } from './queue/worker.ts';
