import { checkWorld, type World } from './world/world.ts';

/** How one player stands. The six fields after `rank` decide it, in this order. */
export interface Standing {
  readonly race: number;
  /** From 1. Players who are equal on all six share a rank. */
  readonly rank: number;
  /** Whether its computer is the only one alive. */
  readonly soleSurvivor: boolean;
  readonly computersDestroyed: number;
  /** Health taken from enemy computers. */
  readonly computerDamage: number;
  readonly robotsDestroyed: number;
  /** Its working robots: none once its computer is dead. */
  readonly robots: number;
  readonly robotHealth: number;
}

type Score = Omit<Standing, 'rank'>;

const CRITERIA = [
  'soleSurvivor',
  'computersDestroyed',
  'computerDamage',
  'robotsDestroyed',
  'robots',
  'robotHealth',
] as const;

/** Negative when `a` is better. */
function compare(a: Score, b: Score): number {
  const decisive = CRITERIA.find((criterion) => a[criterion] !== b[criterion]);
  return decisive === undefined ? 0 : Number(b[decisive]) - Number(a[decisive]);
}

/**
 * Ranks the players, best first, as if the match ended now.
 *
 * @group Looking at a world
 * @throws A `TypeError` when `world` is no world.
 * @example
 * ```ts
 * import { createWorld, placeRobot, standings } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const start = createWorld({ terrain: generateTerrain({ seed: 1, players: 2 }) });
 * const [best] = standings(placeRobot(start, { race: 1 }));
 * console.log(best.race, best.robots); // 1 1
 * ```
 */
export function standings(world: World): Standing[] {
  const { computers, robots } = checkWorld(world).internal;
  const survivors = computers.filter(({ health }) => health > 0).length;
  const scores = computers.map(
    ({ health, computersDestroyed, computerDamage, robotsDestroyed }, race): Score => {
      const working = robots.filter(({ record }) => record.race === race && health > 0);
      return {
        race,
        soleSurvivor: health > 0 && survivors === 1,
        computersDestroyed,
        computerDamage,
        robotsDestroyed,
        robots: working.length,
        robotHealth: working.reduce((sum, { record }) => sum + record.health, 0),
      };
    },
  );
  return scores
    .sort((a, b) => compare(a, b) || a.race - b.race)
    .map(({ race, ...rest }, place) => ({
      race,
      rank: 1 + scores.findIndex((other) => compare(other, scores[place]) === 0),
      ...rest,
    }));
}
