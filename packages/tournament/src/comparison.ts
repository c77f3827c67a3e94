// A sequential sign test. docs/bubble-world/tournaments.md gives the method.
import { checkArray, checkNumber } from '@private/checks';

/** What the maps played so far say of two versions of a bot. */
export interface Verdict {
  /** `same` is for versions that never scored differently. On `undecided`, play more maps. */
  readonly better: 'new' | 'old' | 'same' | 'undecided';
  /** From 0 to 1: versions of equal strength would ever look this unequal 1 − `confidence` of the time at most. */
  readonly confidence: number;
  /** The maps on which the new version did better. */
  readonly gained: number;
  /** Those on which it did worse. */
  readonly lost: number;
}

const CONFIDENCE = 0.95;
/** Versions that differ on one map in ten would have shown it by then, 95 times in 100. */
const MAPS_TO_BE_SAME = 30;

/**
 * Says which of two versions does better on more maps, from the new one's lead on each map.
 *
 * It may be asked after every map: versions of equal strength are told apart at most one time in
 * twenty, however often it is asked.
 *
 * @throws A `TypeError` or a `RangeError` if `leads` is not a list of finite numbers.
 * @example
 * ```ts
 * import { judgeComparison } from '@bw/tournament';
 *
 * console.log(judgeComparison([1, 1, 0, 2, 1, 1, 0.5, 1, 1]).better); // new
 * ```
 * @group Comparing two versions
 */
export function judgeComparison(leads: readonly number[]): Verdict {
  let [gained, lost] = [0, 0];
  // How much likelier the signs are under a coin of unknown bias than under a fair one.
  let logEvidence = 0;
  for (const [index, lead] of checkArray('leads', leads).entries()) {
    if (checkNumber(`leads[${index}]`, lead, -Number.MAX_VALUE, Number.MAX_VALUE) === 0) continue;
    const alike = lead > 0 ? ++gained : ++lost;
    logEvidence += Math.log((2 * alike) / (gained + lost + 1));
  }
  const confidence = Math.max(0, 1 - Math.exp(-logEvidence));
  if (confidence >= CONFIDENCE)
    return { better: gained > lost ? 'new' : 'old', confidence, gained, lost };
  const isSame = gained + lost === 0 && leads.length >= MAPS_TO_BE_SAME;
  return { better: isSame ? 'same' : 'undecided', confidence, gained, lost };
}
