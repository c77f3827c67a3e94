/** The limits of a tournament. They are ours, and bound its memory and its folder. */
export const TournamentLimits = { MaxEntrants: 64, MaxMaps: 10_000, MaxMatches: 100_000 } as const;

/** One match to play. */
export interface Fixture {
  /** From 1. */
  readonly map: number;
  /** The places, in the list of entrants, of race 0 and race 1. */
  readonly seats: readonly [number, number];
}

export function countMatches(entrants: number, maps: number): number {
  return entrants * (entrants - 1) * maps;
}

/** Map by map, so that a tournament cut short is still close to balanced. */
export function schedule(entrants: number, maps: number): Fixture[] {
  const fixtures: Fixture[] = [];
  for (let map = 1; map <= maps; map++) {
    for (let first = 0; first < entrants; first++) {
      for (let second = first + 1; second < entrants; second++)
        fixtures.push({ map, seats: [first, second] }, { map, seats: [second, first] });
    }
  }
  return fixtures;
}

/** What `bw play --seed` needs for the same map. */
export function mapSeed(seed: string, map: number): string {
  return `${seed}-${map}`;
}
