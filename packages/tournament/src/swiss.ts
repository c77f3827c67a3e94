import { checkInteger, checkObject } from '@private/checks';
import { TournamentLimits } from './limits.ts';
import { checkEntrants, checkPlayers, groupKey, type PlayedMatch } from './matches.ts';
import { rateEntrants } from './ratings.ts';
import { combinations } from './schedule.ts';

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
  readonly rounds: number[];
  /** By pair, how many groups they shared. */
  readonly meetings: number[][];
}

function remember(history: History, group: readonly number[]): void {
  if (history.groups.has(groupKey(group))) return;
  history.groups.add(groupKey(group));
  for (const one of group) {
    history.rounds[one]++;
    for (const other of group) history.meetings[one][other]++;
  }
}

/** `order` has the entrants best first. There is no group once `leader` has been in them all. */
function groupFor(
  leader: number,
  order: readonly number[],
  players: number,
  { groups, rounds, meetings }: History,
): number[] | undefined {
  const distance = (rival: number): number =>
    Math.abs(order.indexOf(rival) - order.indexOf(leader));
  const rivals = order
    .filter((rival) => rival !== leader)
    .sort(
      (a, b) =>
        meetings[leader][a] - meetings[leader][b] ||
        rounds[a] - rounds[b] ||
        distance(a) - distance(b),
    );
  for (const chosen of combinations(rivals, players - 1)) {
    const group = [leader, ...chosen].sort((a, b) => a - b);
    if (!groups.has(groupKey(group))) return group;
  }
  return undefined;
}

/**
 * Gives the groups of the next Swiss round, or none when every entrant has played its rounds.
 *
 * From the best rating down, each entrant gets the nearest rivals that it has not met. Nobody sits
 * out: an odd entrant, or a late one that must catch up, takes rivals who then play one group more.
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
  const history: History = {
    groups: new Set(),
    rounds: order.map(() => 0),
    meetings: order.map(() => order.map(() => 0)),
  };
  for (const { seats } of matches) remember(history, seats);

  const round = Math.min(rounds, Math.min(...history.rounds) + 1);
  const groups: number[][] = [];
  for (const leader of order) {
    const group = history.rounds[leader] < round && groupFor(leader, order, players, history);
    if (!group) continue;
    remember(history, group);
    groups.push(group);
  }
  return groups;
}
