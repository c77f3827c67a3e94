/**
 * Contests of Bubble World, as pure functions: who meets whom, the table, ratings with their
 * intervals, and which of two versions is better. `@bw/tournament/node` plays the matches.
 *
 * @module
 */
export { judgeComparison, type Verdict } from './comparison.ts';
export { TournamentLimits } from './limits.ts';
export type { Fixture, PlayedMatch } from './matches.ts';
export { type Rating, rateEntrants } from './ratings.ts';
export { type ScheduleOptions, scheduleMatches } from './schedule.ts';
export { pairSwissRound, type SwissOptions } from './swiss.ts';
export { type TableRow, tallyMatches } from './tally.ts';
