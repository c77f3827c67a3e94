import { formatDuration } from './format.ts';

/** Work to time. It gets the number of the call, to vary a seed, and may return a promise. */
export type Work = (call: number) => unknown;

export interface TimingOptions {
  /** How many times each side is sampled. */
  readonly rounds?: number;
  /** A sample repeats the work for about this long, or runs it once if it takes longer. */
  readonly sampleMs?: number;
  readonly warmUpMs?: number;
}

export interface Comparison {
  /** The median, over the rounds, of the second's time divided by the first's. */
  readonly ratio: number;
  /** Median milliseconds for one call. */
  readonly firstMs: number;
  readonly secondMs: number;
  readonly detail: string;
}

/** Holds the last result, so that the compiler cannot drop the work that made it. */
export const sink: { value?: unknown } = {};

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Warms the work up, and gives a function that takes one sample: milliseconds for one call. */
async function prepare(work: Work, options: TimingOptions): Promise<() => Promise<number>> {
  const { sampleMs = 40, warmUpMs = 300 } = options;
  let call = 0;
  let batch = 1;
  const sample = async (): Promise<number> => {
    const began = performance.now();
    for (let i = 0; i < batch; i++) {
      sink.value = work(call++);
      if (sink.value instanceof Promise) sink.value = await sink.value;
    }
    return (performance.now() - began) / batch;
  };
  const warmAt = performance.now() + warmUpMs;
  do batch = Math.max(1, Math.min(batch * 4, Math.round(sampleMs / (await sample()))));
  while (performance.now() < warmAt);
  return sample;
}

/** The median milliseconds for one call, after a warm-up. */
export async function timeAlone(work: Work, options: TimingOptions = {}): Promise<number> {
  const { rounds = 5 } = options;
  const sample = await prepare(work, options);
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) times.push(await sample());
  return median(times);
}

/**
 * Times two pieces of work in turn, each going first every other round, so that a busy or drifting
 * machine weighs on both alike. With the subject first and its peer second, `ratio` is the speed-up.
 */
export async function compare(
  first: Work,
  second: Work,
  options: TimingOptions = {},
): Promise<Comparison> {
  const { rounds = 21 } = options;
  const samplers = [await prepare(first, options), await prepare(second, options)];
  const times: number[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const side of round % 2 ? [1, 0] : [0, 1]) times[side].push(await samplers[side]());
  }
  const [firstMs, secondMs] = times.map(median);
  const ratio = median(times[1].map((time, round) => time / times[0][round]));
  const detail = `${formatDuration(firstMs)} and ${formatDuration(secondMs)}`;
  return { ratio, firstMs, secondMs, detail };
}
