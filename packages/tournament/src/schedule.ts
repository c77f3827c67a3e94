import { checkInteger, checkList, checkObject, grouped } from '@private/checks';
import { TournamentLimits } from './limits.ts';
import { checkEntrants, checkPlayers, checkSeats, type Fixture } from './matches.ts';

/** Options of {@link scheduleMatches}. */
export interface ScheduleOptions {
  /** How many there are, from 2 to 256. */
  readonly entrants: number;
  /** How many maps each group meets on. */
  readonly maps: number;
  /** In each match, from 2 to 8. Default: 2. */
  readonly players?: number;
  /** Who meets, as `pairSwissRound` gives it. Default: every choice of `players` entrants. */
  readonly groups?: readonly (readonly number[])[];
}

/** The matches of a round robin: every group, on every map, once for each seat. */
export function countMatches(entrants: number, maps: number, players: number): number {
  let groups = 1;
  for (let chosen = 0; chosen < players; chosen++)
    groups = (groups * (entrants - chosen)) / (chosen + 1);
  return Math.round(groups) * maps * players;
}

export function checkMatchCount(matches: number): void {
  const { MaxMatches } = TournamentLimits;
  if (matches <= MaxMatches) return;
  const [count, limit] = [matches, MaxMatches].map(grouped);
  throw new RangeError(
    `that makes ${count} matches, and the limit is ${limit}: play fewer maps, or Swiss rounds`,
  );
}

/** Every choice of `size` of the items, those with the earliest items first. */
export function* combinations<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  if (size === 0) {
    yield [];
    return;
  }
  for (let first = 0; first + size <= items.length; first++) {
    for (const rest of combinations(items.slice(first + 1), size - 1))
      yield [items[first], ...rest];
  }
}

/** The seatings that give each member of a group each seat once. */
function rotations(group: readonly number[]): number[][] {
  return group.map((_, turn) => [...group.slice(turn), ...group.slice(0, turn)]);
}

function groupsOf({ entrants, maps, players = 2, groups }: ScheduleOptions): (readonly number[])[] {
  checkPlayers(players, checkEntrants(entrants));
  if (groups === undefined) {
    checkMatchCount(countMatches(entrants, maps, players));
    return [...combinations([...Array(entrants).keys()], players)];
  }
  checkList('groups', groups, (name, group) => checkSeats(name, group, entrants));
  checkMatchCount(groups.flat().length * maps);
  return [...groups];
}

/**
 * Lists the matches of a tournament: each group on each map, once from each seat.
 *
 * They come map by map, so that a tournament cut short is still close to balanced. More entrants or
 * maps only add matches to the list.
 *
 * @throws A `RangeError` if a count is out of range, or if that makes over 100,000 matches.
 * @example
 * ```ts
 * import { scheduleMatches } from '@bw/tournament';
 *
 * console.log(scheduleMatches({ entrants: 2, maps: 1 }));
 * // [{ map: 1, seats: [0, 1] }, { map: 1, seats: [1, 0] }]
 * ```
 * @group Scheduling matches
 */
export function scheduleMatches(options: ScheduleOptions): Fixture[] {
  const { maps } = checkObject('options', options);
  checkInteger('maps', maps, 1, TournamentLimits.MaxMaps);
  const seatings = groupsOf(options).flatMap(rotations);
  return Array.from({ length: maps }, (_, index) =>
    seatings.map((seats) => ({ map: index + 1, seats: [...seats] })),
  ).flat();
}
