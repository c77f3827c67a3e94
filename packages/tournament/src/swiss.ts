/// <reference path="./blossom.d.ts" />
import { checkInteger, checkObject } from '@private/checks';
import { createRng, shuffle } from '@retro/rng';
import blossom from 'edmonds-blossom-fixed';
import { TournamentLimits } from './limits.ts';
import { checkEntrants, checkPlayers, groupKey, type PlayedMatch, sum } from './matches.ts';
import { rateEntrants } from './ratings.ts';
import { combinations, countMatches } from './schedule.ts';

/** Options of {@link pairSwissRound}. */
export interface SwissOptions {
  /** How many there are, from 2 to 256. */
  readonly entrants: number;
  /** How many groups each entrant is to play in, from 1 to 100. */
  readonly rounds: number;
  /** All that were played so far. */
  readonly matches: readonly PlayedMatch[];
  /** In each match, from 2 to 8. Default: 2. */
  readonly players?: number;
}

/** Who has played with whom, whatever the maps and the seats. */
interface History {
  readonly groups: Set<string>;
  /** By entrant, how many groups it was in. */
  readonly played: number[];
  /** By pair, how many groups they shared. */
  readonly meetings: number[][];
}

interface Round {
  /** The entrants, best first or by lot. */
  readonly order: readonly number[];
  readonly isByLot: boolean;
  readonly rounds: number;
  readonly players: number;
}

/** Tries at an even ending. The first ones pair the next round by rating, and the rest by lot. */
const [RATED_TRIES, MOST_TRIES] = [10, 40];
/** The rounds by which looking ahead begins early, since odd and late entrants put others ahead. */
const MARGIN = 3;

function remember(history: History, group: readonly number[]): void {
  if (history.groups.has(groupKey(group))) return;
  history.groups.add(groupKey(group));
  for (const one of group) {
    history.played[one]++;
    for (const other of group) history.meetings[one][other]++;
  }
}

function historyOf(entrants: number, groups: readonly (readonly number[])[]): History {
  const zeros = (): number[] => Array(entrants).fill(0);
  const history = { groups: new Set<string>(), played: zeros(), meetings: zeros().map(zeros) };
  for (const group of groups) remember(history, group);
  return history;
}

/** As many new pairs as there can be, and of those the nearest in the order. */
function matchPairs(order: readonly number[], { meetings }: History): number[][] {
  const edges = [...combinations([...order.keys()], 2)]
    .filter(([a, b]) => meetings[order[a]][order[b]] === 0)
    .map(([a, b]) => [a, b, order.length ** 2 - (b - a) ** 2]);
  return blossom(edges, true).flatMap((b, a) => (a < b ? [[order[a], order[b]]] : []));
}

/** There is no group once `leader` has been in them all. */
function groupFor(
  leader: number,
  { order, players, isByLot }: Round,
  { groups, played, meetings }: History,
): number[] | undefined {
  const line = order.indexOf(leader);
  const rivals = order
    .map((rival, at) => [
      played[rival],
      isByLot ? 0 : meetings[leader][rival],
      Math.abs(at - line),
      rival,
    ])
    .filter(([, , distance]) => distance > 0)
    .sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2])
    .map(([, , , rival]) => rival);
  for (const chosen of combinations(rivals, players - 1))
    if (!groups.has(groupKey([leader, ...chosen]))) return [leader, ...chosen];
  return undefined;
}

/** A group for each of those that have played least. It adds them to the history. */
function pairRound(round: Round, history: History): number[][] {
  const { order, rounds, players } = round;
  const goal = Math.min(rounds, Math.min(...history.played) + 1);
  const isDue = (place: number): boolean => history.played[place] < goal;
  const groups = players === 2 ? matchPairs(order.filter(isDue), history) : [];
  for (const group of groups) remember(history, group);
  for (const leader of order) {
    const group = isDue(leader) && groupFor(leader, round, history);
    if (!group) continue;
    remember(history, group);
    groups.push(group);
  }
  return groups.map((group) => group.sort((a, b) => a - b));
}

/**
 * Gives the groups of the next Swiss round, or none when every entrant has played its rounds.
 *
 * Entrants meet rivals of like rating, and no group plays twice. All end with as many games if
 * `entrants × rounds` is a multiple of `players`. One that is left over, or that came late, takes
 * rivals who then sit out a later round, or else play one group more.
 *
 * @throws A `RangeError` or a `TypeError` if a count is out of range or a match is malformed.
 * @example
 * ```ts
 * import { pairSwissRound, scheduleMatches } from '@bw/tournament';
 *
 * const groups = pairSwissRound({ entrants: 30, rounds: 7, matches: [] });
 * console.log(scheduleMatches({ entrants: 30, maps: 3, groups }).length); // 90
 * ```
 * @group Scheduling matches
 */
export function pairSwissRound(options: SwissOptions): number[][] {
  const { entrants, rounds, matches, players = 2 } = checkObject('options', options);
  checkPlayers(players, checkEntrants(entrants));
  checkInteger('rounds', rounds, 1, TournamentLimits.MaxRounds);
  const ratings = rateEntrants(entrants, matches);
  const order = [...ratings.keys()].sort((a, b) => ratings[b].rating - ratings[a].rating);
  const byRating = { order, isByLot: false, rounds, players };
  const past = matches.map(({ seats }) => seats);
  const history = historyOf(entrants, past);
  const ahead = Math.max(...history.played) + MARGIN;
  // By Dirac's theorem, a field can be paired while each has half of it left to meet.
  if (2 * ahead < entrants && (players === 2 || ahead < rounds))
    return pairRound(byRating, history);

  // Here a round can leave the next ones without an even pairing, so each is tried to the end.
  const wanted = Math.min(rounds, countMatches(entrants, 1, players) / entrants);
  const lacking = history.played.map((played) => Math.max(0, wanted - played));
  const fewest = Math.max(Math.ceil(sum(lacking) / players), ...lacking);
  let best = { count: Infinity, groups: [] as number[][] };
  for (let tries = 0; tries < MOST_TRIES && best.count > fewest; tries++) {
    const future = historyOf(entrants, past);
    const byLot = (): Round => {
      const [drawn] = shuffle(createRng(`${tries}-${future.groups.size}`), [...order.keys()]);
      return { order: drawn, isByLot: true, rounds, players };
    };
    const groups = pairRound(tries < RATED_TRIES ? byRating : byLot(), future);
    while (pairRound(byLot(), future).length > 0);
    const count = future.groups.size - history.groups.size;
    if (count < best.count) best = { count, groups };
  }
  return best.groups;
}
