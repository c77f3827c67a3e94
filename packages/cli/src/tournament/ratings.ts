// Bradley-Terry ratings on the Elo scale. docs/tournaments.md gives the method.

/** What `first` scored against `second`, out of `games`. */
export interface Meeting {
  readonly first: number;
  readonly second: number;
  readonly games: number;
  readonly score: number;
}

export interface Rating {
  readonly rating: number;
  /** The bounds of its 95% interval. */
  readonly low: number;
  readonly high: number;
}

type Matrix = number[][];

const MEAN_RATING = 1500;
/** 400 points are odds of ten to one. */
const POINTS_PER_LOGIT = 400 / Math.LN10;
const Z_95 = 1.96;
const MOST_STEPS = 100;
const TOLERANCE = 1e-10;

const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]): number => sum(values) / values.length;

/** By Gauss-Jordan. The matrix is positive definite, so it needs no pivoting. */
function invert(matrix: Matrix): Matrix {
  const rows = matrix.map((row, i) => [...row, ...row.map((_, j) => Number(i === j))]);
  for (let i = 0; i < rows.length; i++) {
    const pivot = rows[i].map((value) => value / rows[i][i]);
    for (const [j, row] of rows.entries())
      rows[j] = j === i ? pivot : row.map((value, k) => value - row[i] * pivot[k]);
  }
  return rows.map((row) => row.slice(rows.length));
}

/** The slope of the log-likelihood, and the inverse of its curvature. */
function measure(
  strengths: readonly number[],
  meetings: readonly Meeting[],
): { slope: number[]; covariance: Matrix } {
  const chance = (gap: number): number => 1 / (1 + Math.exp(-gap));
  // Each entrant has also drawn one game with an opponent of strength 0, which keeps all finite.
  const slope = strengths.map((strength) => 0.5 - chance(strength));
  const curvature = strengths.map((strength, i) =>
    strengths.map((_, j) => (i === j ? chance(strength) * chance(-strength) : 0)),
  );
  for (const { first, second, games, score } of meetings) {
    const expected = chance(strengths[first] - strengths[second]);
    const spread = games * expected * (1 - expected);
    slope[first] += score - games * expected;
    slope[second] -= score - games * expected;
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
    const step = covariance.map((row) => sum(row.map((value, j) => value * slope[j])));
    const longest = Math.max(...step.map(Math.abs));
    strengths = strengths.map((strength, i) => strength + step[i] / Math.max(1, longest));
    if (longest < TOLERANCE) break;
  }
  return strengths;
}

/** Whole ratings that average 1500, each with the interval of its gap to that average. */
export function rate(entrants: number, meetings: readonly Meeting[]): Rating[] {
  const strengths = fit(entrants, meetings);
  const { covariance } = measure(strengths, meetings);
  const rowMeans = covariance.map(mean);
  return strengths.map((strength, i) => {
    const rating = MEAN_RATING + POINTS_PER_LOGIT * (strength - mean(strengths));
    const variance = covariance[i][i] - 2 * rowMeans[i] + mean(rowMeans);
    const reach = Z_95 * POINTS_PER_LOGIT * Math.sqrt(variance);
    return {
      rating: Math.round(rating),
      low: Math.round(rating - reach),
      high: Math.round(rating + reach),
    };
  });
}
