import type { Standing } from '@bw/server-core';
import {
  checkArray,
  checkBoolean,
  checkInteger,
  checkObject,
  checkString,
  listed,
  throwBadArgument,
} from '@private/checks';

/** One of the figures that rank the players, with its words. */
export interface RankingCriterion {
  /** Where a standing holds it. */
  readonly field: Exclude<keyof Standing, 'race' | 'rank'>;
  /** The heading of its column, such as "Damage dealt". */
  readonly heading: string;
  /** What follows "wins" when it decides, such as "on damage to computers". */
  readonly reason: string;
}

/** The figures that rank the players, in the order in which they decide. */
export const RANKING_CRITERIA: readonly RankingCriterion[] = [
  { field: 'soleSurvivor', heading: 'Last alive', reason: 'with the last computer alive' },
  { field: 'computersDestroyed', heading: 'Computers destroyed', reason: 'on computers destroyed' },
  { field: 'computerDamage', heading: 'Damage dealt', reason: 'on damage to computers' },
  { field: 'robotsDestroyed', heading: 'Robots destroyed', reason: 'on robots destroyed' },
  { field: 'robots', heading: 'Working robots', reason: 'on working robots' },
  { field: 'robotHealth', heading: 'Their health', reason: "on its robots' health" },
];

/** Options of {@link describeOutcome}. */
export interface OutcomeOptions {
  /** Whether the match has ended. If not, a player "leads", and equals "are level". Default: true. */
  readonly over?: boolean;
}

/** The first figure on which the two best differ. */
export function decidingCriterion([first, second]: readonly Standing[]):
  | RankingCriterion
  | undefined {
  return second && RANKING_CRITERIA.find(({ field }) => first[field] !== second[field]);
}

function checkStanding(standing: Standing, names: readonly string[]): void {
  const { race, rank, soleSurvivor } = checkObject('standing', standing);
  checkInteger('standing.race', race, 0, names.length - 1);
  checkInteger('standing.rank', rank, 1, names.length);
  checkBoolean('standing.soleSurvivor', soleSurvivor);
  for (const { field } of RANKING_CRITERIA) {
    if (field !== 'soleSurvivor') checkInteger(`standing.${field}`, standing[field], 0);
  }
}

/**
 * Says who won and why, as in "guard wins on robots destroyed" or "guard and raider draw". It has
 * no full stop, and is empty for a lone player. The names are used as they are, so escape them first.
 *
 * @param standings - Best first, as `standings(world)` gives them.
 * @param names - By player.
 * @throws RangeError or TypeError when a standing is not sound, or has no name.
 * @group Say who won
 * @example
 * ```ts
 * import { idle, raider } from '@bw/bots';
 * import { playMatch } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 * import { describeOutcome } from '@bw/viewer';
 *
 * const terrain = generateTerrain({ seed: 1 });
 * const { standings } = await playMatch({ terrain, bots: [raider, idle], cycles: 8400 });
 * console.log(describeOutcome(standings, ['raider', 'idle'])); // raider wins on working robots
 * ```
 */
export function describeOutcome(
  standings: readonly Standing[],
  names: readonly string[],
  options: OutcomeOptions = {},
): string {
  const { over = true } = checkObject('options', options);
  checkBoolean('over', over);
  for (const name of checkArray('names', names)) checkString('name', name);
  for (const standing of checkArray('standings', standings)) checkStanding(standing, names);
  if (standings.length < 2) return '';
  const leaders = standings.filter(({ rank }) => rank === 1).map(({ race }) => names[race]);
  if (leaders.length > 1) return `${listed(leaders)} ${over ? 'draw' : 'are level'}`;
  const criterion = decidingCriterion(standings);
  if (!criterion || standings[0].rank !== 1)
    return throwBadArgument(
      RangeError,
      'standings',
      'ranked by their figures, best first',
      standings,
    );
  return `${leaders[0]} ${over ? 'wins' : 'leads'} ${criterion.reason}`;
}
