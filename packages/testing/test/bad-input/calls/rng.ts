import { rng } from '../samples.ts';
import { ANY_INTEGER, each, good, SEED } from '../table.ts';

export const entry = '@retro/rng';

export const calls = {
  createRng: good({ seed: 1, 'purpose?': 'loot' }, { seed: SEED }),
  ...each('nextFloat splitRng openStream', good({ rng })),
  nextInt: good({ rng, min: 0, max: Number.MAX_SAFE_INTEGER }, { min: ANY_INTEGER, max: 'huge' }),
  nextChance: good({ rng, probability: 0.5 }),
  ...each('pick shuffle', good({ rng, items: [1, 2] }, { items: 'sparse', 'items[]': 'anything' })),
  sample: good({ rng, items: [1, 2], count: 0 }, { items: 'sparse', 'items[]': 'anything' }),
  pickWeighted: good(
    { rng, items: [1, 2], weights: [1, 0.5] },
    { items: 'sparse', 'items[]': 'anything', 'weights[]': 'huge fraction' },
  ),
};
