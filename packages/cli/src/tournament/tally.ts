import type { Manifest, MatchRecord } from './format.ts';
import { type Meeting, type Rating, rate } from './ratings.ts';

export interface Score {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** An entrant's line in the table. */
export interface Row extends Score, Rating {
  /** From 1. Equal ratings and points share a rank. */
  readonly rank: number;
  readonly name: string;
  /** Its place in the list of entrants. */
  readonly entrant: number;
  readonly played: number;
  readonly points: number;
  /** The matches in which it crashed or was disconnected. */
  readonly failures: number;
  /** Its points against each entrant, by place. */
  readonly against: readonly number[];
}

/** A map is the same from both seats, so its two matches are not two pieces of evidence. */
const MATCHES_PER_GAME = 2;

/** The place of the entrant that won, or nothing for a draw. */
export function winnerOf({ seats, standings: [best, other] }: MatchRecord): number | undefined {
  return best.rank === other.rank ? undefined : seats[best.race];
}

const pointsOf = ({ wins, draws }: Score): number => wins + draws / 2;
const playedOf = ({ wins, draws, losses }: Score): number => wins + draws + losses;

function total(scores: readonly Score[]): Score {
  const of = (field: keyof Score): number => scores.reduce((sum, score) => sum + score[field], 0);
  return { wins: of('wins'), draws: of('draws'), losses: of('losses') };
}

function meetingsOf(scores: readonly (readonly Score[])[]): Meeting[] {
  return scores.flatMap((row, first) =>
    row.slice(0, first).map((score, second) => ({
      first,
      second,
      games: playedOf(score) / MATCHES_PER_GAME,
      score: pointsOf(score) / MATCHES_PER_GAME,
    })),
  );
}

/** The table, best first. The order of the records makes no difference. */
export function tally({ entrants }: Manifest, records: readonly MatchRecord[]): Row[] {
  const scores = entrants.map(() => entrants.map(() => ({ wins: 0, draws: 0, losses: 0 })));
  const failures = entrants.map(() => 0);
  for (const record of records) {
    const winner = winnerOf(record);
    for (const [race, place] of record.seats.entries()) {
      const result = winner === undefined ? 'draws' : winner === place ? 'wins' : 'losses';
      scores[place][record.seats[1 - race]][result]++;
      if (record.outcomes[race].status === 'failed') failures[place]++;
    }
  }
  const ratings = rate(entrants.length, meetingsOf(scores));
  const rows = entrants.map(({ name }, entrant) => {
    const score = total(scores[entrant]);
    return {
      ...{ name, entrant, played: playedOf(score), ...score, points: pointsOf(score) },
      ...ratings[entrant],
      failures: failures[entrant],
      against: scores[entrant].map(pointsOf),
    };
  });
  const compare = (a: Omit<Row, 'rank'>, b: Omit<Row, 'rank'>): number =>
    b.rating - a.rating || b.points - a.points;
  return rows
    .sort(compare)
    .map((row) => ({ rank: 1 + rows.findIndex((other) => compare(other, row) === 0), ...row }));
}
