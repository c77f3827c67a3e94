import {
  checkArray,
  checkInteger,
  checkList,
  checkObject,
  throwBadArgument,
} from '@private/checks';
import { TournamentLimits } from './limits.ts';

/** One match to play. */
export interface Fixture {
  /** From 1. */
  readonly map: number;
  /** By race, the place of each player in the list of entrants, from 0. */
  readonly seats: readonly number[];
}

/** A fixture and how it went: `{ ...fixture, ...(await playMatch(…)) }` is one. */
export interface PlayedMatch extends Fixture {
  /** One for each race. Rank 1 is the best, and a tie shares a rank. */
  readonly standings: readonly { readonly race: number; readonly rank: number }[];
  /** By race. Those whose status is `failed` count as failures. Default: none failed. */
  readonly outcomes?: readonly { readonly status: string }[];
}

/** What one player of a match scored against another: 1, ½ or 0. */
interface Duel {
  readonly first: number;
  readonly second: number;
  readonly score: number;
}

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

/** The same for every seating of the same entrants. */
export const groupKey = (seats: readonly number[]): string =>
  seats.toSorted((a, b) => a - b).join();

export function checkEntrants(entrants: number): number {
  return checkInteger('entrants', entrants, 2, TournamentLimits.MaxEntrants);
}

export function checkPlayers(players: number, entrants: number): number {
  return checkInteger('players', players, 2, Math.min(entrants, TournamentLimits.MaxPlayers));
}

export function checkSeats(name: string, seats: readonly number[], entrants: number): void {
  checkInteger(`${name}.length`, checkArray(name, seats).length, 2, TournamentLimits.MaxPlayers);
  for (const [race, place] of seats.entries()) {
    checkInteger(`${name}[${race}]`, place, 0, entrants - 1);
    if (seats.indexOf(place) < race)
      throwBadArgument(RangeError, `${name}[${race}]`, 'seated once', place);
  }
}

function checkMatch(name: string, match: PlayedMatch, entrants: number): void {
  const { map, seats, standings, outcomes = [] } = checkObject(name, match);
  checkInteger(`${name}.map`, map, 1, TournamentLimits.MaxMaps);
  checkSeats(`${name}.seats`, seats, entrants);
  checkArray(`${name}.outcomes`, outcomes);
  for (const [line, standing] of checkArray(`${name}.standings`, standings).entries()) {
    const field = `${name}.standings[${line}]`;
    checkInteger(`${field}.race`, checkObject(field, standing).race, 0, seats.length - 1);
    checkInteger(`${field}.rank`, standing.rank, 1, seats.length);
  }
  const races = new Set(standings.map(({ race }) => race));
  if (standings.length !== seats.length || races.size !== seats.length)
    throwBadArgument(RangeError, `${name}.standings`, 'one for each seat', standings);
}

export function checkMatches(matches: readonly PlayedMatch[], entrants: number): void {
  checkList('matches', matches, (name, match) => checkMatch(name, match, entrants));
}

/** A match is a duel between each two of its players. `first` is the one that entered first. */
export function duelsOf({ seats, standings }: PlayedMatch): Duel[] {
  return standings.flatMap((one) =>
    standings
      .filter((other) => seats[one.race] < seats[other.race])
      .map((other) => ({
        first: seats[one.race],
        second: seats[other.race],
        score: (1 + Math.sign(other.rank - one.rank)) / 2,
      })),
  );
}

/** The places of the entrants that came first. More than one is a draw between them. */
export function leadersOf({ seats, standings }: PlayedMatch): number[] {
  const best = Math.min(...standings.map(({ rank }) => rank));
  return standings.filter(({ rank }) => rank === best).map(({ race }) => seats[race]);
}

/** How a match went for one of its players. */
export function resultFor(match: PlayedMatch, place: number): 'win' | 'draw' | 'loss' {
  const leaders = leadersOf(match);
  if (!leaders.includes(place)) return 'loss';
  return leaders.length === 1 ? 'win' : 'draw';
}
