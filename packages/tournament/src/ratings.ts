// Bradley-Terry ratings on the Elo scale. docs/bubble-world/tournaments.md gives the method.
import {
  checkEntrants,
  checkMatches,
  duelsOf,
  groupKey,
  type PlayedMatch,
  sum,
} from './matches.ts';

/** A strength on the Elo scale: the field averages 1500, and a lead of 400 is odds of ten to one. */
export interface Rating {
  readonly rating: number;
  /** The lower bound of its 95% interval. */
  readonly low: number;
  /** The upper bound. */
  readonly high: number;
}

/** What `first` scored against `second`, out of `weight`. */
interface Meeting {
  readonly first: number;
  readonly second: number;
  readonly weight: number;
  readonly score: number;
}

/** A group's matches on one map. They mostly repeat each other, so they are one piece of evidence. */
type Game = readonly Meeting[];
type Matrix = number[][];

const MEAN_RATING = 1500;
/** 400 points are odds of ten to one. */
const POINTS_PER_LOGIT = 400 / Math.LN10;
const Z_95 = 1.96;
const MOST_STEPS = 100;
const TOLERANCE = 1e-10;
/** A few games say little about their own scatter, so this many are taken to scatter as coins do. */
const ASSUMED_GAMES = 3;

const mean = (values: readonly number[]): number => sum(values) / values.length;
const dot = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((total, value, i) => total + value * b[i], 0);
const chance = (gap: number): number => 1 / (1 + Math.exp(-gap));
const diagonal = (values: readonly number[]): Matrix =>
  values.map((value, i) => values.map((_, j) => (i === j ? value : 0)));

/** Sorted, so that the order of the matches cannot change a rounding. */
function gamesOf(matches: readonly PlayedMatch[]): Game[] {
  const games = new Map<string, Meeting[]>();
  for (const match of matches) {
    const key = `${match.map}:${groupKey(match.seats)}`;
    const weight = 1 / match.seats.length;
    const meetings = duelsOf(match).map((duel) => ({
      ...duel,
      weight,
      score: duel.score * weight,
    }));
    games.set(key, [...(games.get(key) ?? []), ...meetings]);
  }
  return [...games].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, game]) => game);
}

/** By Gauss-Jordan. The matrix is positive definite, so it needs no pivoting. */
function invert(matrix: Matrix): Matrix {
  const rows = matrix.map(
    (row, i) => new Float64Array([...row, ...row.map((_, j) => Number(i === j))]),
  );
  for (const i of rows.keys()) {
    const pivot = rows[i].map((value) => value / rows[i][i]);
    for (const row of rows) {
      const factor = row[i];
      // The pivot is 0 outside these columns.
      for (let k = i; k <= i + rows.length; k++) row[k] -= factor * pivot[k];
    }
    rows[i] = pivot;
  }
  return rows.map((row) => Array.from(row.subarray(rows.length)));
}

/** The slope of the log-likelihood, and the inverse of its curvature. */
function measure(
  strengths: readonly number[],
  meetings: readonly Meeting[],
): { slope: number[]; covariance: Matrix } {
  // Each entrant has also drawn one game with an opponent of strength 0, which keeps all finite.
  const slope = strengths.map((strength) => 0.5 - chance(strength));
  const curvature = diagonal(strengths.map((strength) => chance(strength) * chance(-strength)));
  for (const { first, second, weight, score } of meetings) {
    const expected = chance(strengths[first] - strengths[second]);
    const spread = weight * expected * (1 - expected);
    slope[first] += score - weight * expected;
    slope[second] -= score - weight * expected;
    curvature[first][first] += spread;
    curvature[second][second] += spread;
    curvature[first][second] -= spread;
    curvature[second][first] -= spread;
  }
  return { slope, covariance: invert(curvature) };
}

/** Newton's method, with steps cut to 1 so that it cannot overshoot. */
function fit(entrants: number, meetings: readonly Meeting[]): number[] {
  let strengths = Array<number>(entrants).fill(0);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const { slope, covariance } = measure(strengths, meetings);
    const step = covariance.map((row) => dot(row, slope));
    const longest = Math.max(...step.map(Math.abs));
    strengths = strengths.map((strength, i) => strength + step[i] / Math.max(1, longest));
    if (longest < TOLERANCE) break;
  }
  return strengths;
}

/** How far the games really fell from what the strengths predict, and how many each entrant had. */
function scatterOf(
  strengths: readonly number[],
  games: readonly Game[],
): { scatter: Matrix; counts: number[] } {
  // The imaginary draw scatters as half a win and half a loss, so a clean sweep stays uncertain.
  const scatter = diagonal(strengths.map((each) => (chance(each) ** 2 + chance(-each) ** 2) / 2));
  const counts = strengths.map(() => 0);
  // Strengths that were fitted to these very games lie closer to them than the true ones do.
  const correction = games.length / Math.max(1, games.length - (strengths.length - 1));
  for (const game of games) {
    const residuals = new Map<number, number>();
    for (const { first, second, weight, score } of game) {
      const residual = score - weight * chance(strengths[first] - strengths[second]);
      residuals.set(first, (residuals.get(first) ?? 0) + residual);
      residuals.set(second, (residuals.get(second) ?? 0) - residual);
    }
    for (const [i, one] of residuals) {
      counts[i]++;
      for (const [j, other] of residuals) scatter[i][j] += correction * one * other;
    }
  }
  return { scatter, counts };
}

/**
 * Rates each entrant from the matches played, with the 95% interval of its gap to the average.
 *
 * The ratings are whole numbers, in the order of the entrants. The order of the matches plays no
 * part, and the entrants need not have played as often as each other.
 *
 * @throws A `RangeError` or a `TypeError` if `entrants` is out of range or a match is malformed.
 * @example
 * ```ts
 * import { rateEntrants } from '@bw/tournament';
 *
 * const standings = [{ race: 0, rank: 1 }, { race: 1, rank: 2 }];
 * const [winner, loser] = rateEntrants(2, [{ map: 1, seats: [0, 1], standings }]);
 * console.log(winner.rating > loser.rating); // true
 * ```
 * @group Ranking entrants
 */
export function rateEntrants(entrants: number, matches: readonly PlayedMatch[]): Rating[] {
  checkMatches(matches, checkEntrants(entrants));
  const games = gamesOf(matches);
  const meetings = games.flat();
  const strengths = fit(entrants, meetings);
  const { covariance } = measure(strengths, meetings);
  const { scatter, counts } = scatterOf(strengths, games);
  const rowMeans = covariance.map(mean);
  return strengths.map((strength, i) => {
    const rating = MEAN_RATING + POINTS_PER_LOGIT * (strength - mean(strengths));
    const influence = covariance[i].map((value, j) => value - rowMeans[j]);
    // The model's own variance takes every game for a win or a loss. The sandwich sees the draws.
    const assumed = influence[i] - mean(influence);
    const observed = sum(scatter.map((row, j) => influence[j] * dot(row, influence)));
    const variance = (counts[i] * observed + ASSUMED_GAMES * assumed) / (counts[i] + ASSUMED_GAMES);
    const reach = Z_95 * POINTS_PER_LOGIT * Math.sqrt(variance);
    return {
      rating: Math.round(rating),
      low: Math.round(rating - reach),
      high: Math.round(rating + reach),
    };
  });
}
