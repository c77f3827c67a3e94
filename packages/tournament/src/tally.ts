import { checkArray, checkInteger, checkString } from '@private/checks';
import { TournamentLimits } from './limits.ts';
import { duelsOf, type PlayedMatch, resultFor, sum } from './matches.ts';
import { type Rating, rateEntrants } from './ratings.ts';

/** An entrant's line in the table. */
export interface TableRow extends Rating {
  /** From 1. Equal ratings and points share a rank. */
  readonly rank: number;
  readonly name: string;
  /** Its place in the list of entrants, from 0. */
  readonly entrant: number;
  readonly played: number;
  /** The matches in which it came first alone. */
  readonly wins: number;
  /** Those in which it shared the first place. */
  readonly draws: number;
  readonly losses: number;
  /** For each match, the share of its rivals that it beat. A tie counts half. */
  readonly points: number;
  /** The matches in which it crashed or was disconnected. */
  readonly failures: number;
  /** Its points against each entrant, by place. */
  readonly against: readonly number[];
}

/** Every share of up to seven rivals is a whole number of these, so sums are exact. */
const PARTS_PER_POINT = 840;

const inPoints = (parts: number): number => Math.round((100 * parts) / PARTS_PER_POINT) / 100;

/**
 * Makes the table of a tournament, sorted by rating and then by points.
 *
 * @throws A `RangeError` or a `TypeError` if there are too few names or a match is malformed.
 * @example
 * ```ts
 * import { BOTS } from '@bw/bots';
 * import { playMatch } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 * import { scheduleMatches, tallyMatches } from '@bw/tournament';
 *
 * const bots = [BOTS.raider, BOTS.idle];
 * const matches = [];
 * for (const { map, seats } of scheduleMatches({ entrants: 2, maps: 1 })) {
 *   const terrain = generateTerrain({ seed: map });
 *   const seated = seats.map((place) => bots[place]);
 *   matches.push({ map, seats, ...(await playMatch({ terrain, bots: seated, cycles: 4200 })) });
 * }
 * console.table(tallyMatches(['raider', 'idle'], matches));
 * ```
 * @group Ranking entrants
 */
export function tallyMatches(
  names: readonly string[],
  matches: readonly PlayedMatch[],
): TableRow[] {
  checkInteger('names.length', checkArray('names', names).length, 2, TournamentLimits.MaxEntrants);
  for (const [place, name] of names.entries()) checkString(`names[${place}]`, name);
  const ratings = rateEntrants(names.length, matches);
  const counts = names.map(() => ({ win: 0, draw: 0, loss: 0, failures: 0 }));
  const parts = names.map(() => names.map(() => 0));
  for (const match of matches) {
    for (const [race, place] of match.seats.entries()) {
      counts[place][resultFor(match, place)]++;
      if (match.outcomes?.[race]?.status === 'failed') counts[place].failures++;
    }
    const stake = PARTS_PER_POINT / (match.seats.length - 1);
    for (const { first, second, score } of duelsOf(match)) {
      parts[first][second] += stake * score;
      parts[second][first] += stake * (1 - score);
    }
  }
  const rows = names.map((name, entrant) => {
    const { win: wins, draw: draws, loss: losses, failures } = counts[entrant];
    return {
      name,
      entrant,
      played: wins + draws + losses,
      wins,
      draws,
      losses,
      points: inPoints(sum(parts[entrant])),
      ...ratings[entrant],
      failures,
      against: parts[entrant].map(inPoints),
    };
  });
  const compare = (a: Omit<TableRow, 'rank'>, b: Omit<TableRow, 'rank'>): number =>
    b.rating - a.rating || b.points - a.points;
  return rows
    .sort(compare)
    .map((row) => ({ rank: 1 + rows.findIndex((other) => compare(other, row) === 0), ...row }));
}
