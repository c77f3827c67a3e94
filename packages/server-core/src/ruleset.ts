import type { Timings } from './timings.ts';

/** What a world keeps of its rules: their version, and the options that it was made with. */
export interface RuleChoices {
  readonly rules: number;
  readonly timings: Timings;
  readonly remoteWrites: boolean;
}

/** All that can differ from one world's rules to another's. A rule reads it as `draft.rules`. */
export interface Ruleset {
  readonly timings: Timings;
  /** Where a robot must be for its computer to write to its memory. */
  readonly writeReach: 'anywhere' | 'zone';
}

/** A new version is a new row, and whatever it changes is a new field of `Ruleset`. */
const VERSIONS: Readonly<Record<number, (choices: RuleChoices) => Ruleset>> = {
  1: ({ timings, remoteWrites }) => ({ timings, writeReach: remoteWrites ? 'anywhere' : 'zone' }),
};

export function rulesetOf(choices: RuleChoices): Ruleset {
  return VERSIONS[choices.rules](choices);
}
