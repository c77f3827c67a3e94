import { createRng, nextInt } from '@retro/rng';

/** Seeded draws for building a scenario. */
export function createDice(seed) {
  let rng = createRng(seed, 'scenario');
  const int = (min, max) => {
    const [value, next] = nextInt(rng, min, max);
    rng = next;
    return value;
  };
  return {
    int,
    oneIn: (odds) => int(1, odds) === 1,
    pick: (...choices) => choices[int(0, choices.length - 1)],
    times: (min, max, make) => Array.from({ length: int(min, max) }, make),
  };
}

/** The seeds of a property test. SCENARIOS=n tries more, and PROPERTY_SEED=n others. */
export function scenarioSeeds(count) {
  const { SCENARIOS = count, PROPERTY_SEED = 0 } = process.env;
  return Array.from({ length: Number(SCENARIOS) }, (_, i) => Number(PROPERTY_SEED) + i);
}
