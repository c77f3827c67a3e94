/**
 * A seeded random generator as plain data. Each draw returns a value and the next generator.
 *
 * @module
 */
export { nextChance, nextFloat, nextInt, pick, pickWeighted, sample, shuffle } from './draws.ts';
export type { Rng, Seed } from './rng.ts';
export { createRng, splitRng } from './seeding.ts';
export { openStream, type RandomStream } from './stream.ts';
