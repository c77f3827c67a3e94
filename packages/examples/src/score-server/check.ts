import { createBoa, type Direction, stepBoa } from '@retro/boa';

/** Over three hours of play, and a fraction of a second to check. */
const MOST_TICKS = 100_000;

/** What a player sends. The rules are the server's own, so they are no part of it. */
export interface Submission {
  readonly seed: number | string;
  /** One for each tick, with `null` where no key was pressed. */
  readonly turns: readonly (Direction | null)[];
  readonly score: number;
}

export type Verdict =
  { readonly ok: true; readonly score: number } | { readonly ok: false; readonly message: string };

/** Plays the game again. The same seed and turns give the same game, on any engine and release. */
export function checkScore({ seed, turns, score }: Submission): Verdict {
  if (!Array.isArray(turns) || turns.length > MOST_TICKS) {
    return { ok: false, message: `turns must be a list of at most ${MOST_TICKS}` };
  }
  try {
    const boa = turns.reduce((game, turn) => stepBoa(game, turn), createBoa({ seed }));
    if (boa.status !== 'lost' && boa.status !== 'won')
      return { ok: false, message: 'that game is not over' };
    if (boa.score !== score) return { ok: false, message: `those turns score ${boa.score}` };
    return { ok: true, score };
  } catch (error) {
    // The library checks the seed and each turn, and names the one at fault.
    if (error instanceof RangeError || error instanceof TypeError)
      return { ok: false, message: error.message };
    throw error;
  }
}
