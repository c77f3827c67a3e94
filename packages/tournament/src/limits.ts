/**
 * The limits of a tournament, which bound its memory and its folder.
 *
 * @group Scheduling matches
 */
export const TournamentLimits = {
  MaxEntrants: 256,
  MaxMaps: 10_000,
  MaxMatches: 100_000,
  /** In one match. */
  MaxPlayers: 8,
  /** Of a Swiss tournament. */
  MaxRounds: 100,
} as const;

/** The most matches that one machine plays at once. */
export const MOST_WORKERS = 256;
