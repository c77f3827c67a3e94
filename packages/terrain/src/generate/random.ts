import { createRng, openStream, type Seed } from '@retro/rng';

/** The draws of one map. They are private to the call that makes it. */
export interface Random {
  /** Bounds included. */
  between(min: number, max: number): number;
  oneIn(count: number): boolean;
  pick<T>(items: readonly T[]): T;
}

export function openRandom(seed: Seed): Random {
  const stream = openStream(createRng(seed, 'bw-terrain'));
  const below = (count: number): number =>
    Math.floor(((stream.next() >>> 0) * count) / 0x100000000);
  return {
    between: (min, max) => min + below(max - min + 1),
    oneIn: (count) => below(count) === 0,
    pick: (items) => items[below(items.length)],
  };
}
