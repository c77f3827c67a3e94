import { formatBytes } from './format.ts';
import { retainedBytes } from './memory.ts';
import { type Goal, report } from './row.ts';
import { compare, type TimingOptions, type Work } from './timing.ts';

const TEN_TIMES: Goal = { atMost: 12, aim: 10 };

export interface ScalingOptions extends TimingOptions {
  /** How memory is measured; `false` leaves it out. Default: what the result keeps alive. */
  readonly memory?: ((make: () => unknown) => Promise<number>) | false;
}

/** Reports the time and memory of `large`, which does ten times the work of `small`. */
export async function reportScaling(
  work: string,
  small: Work,
  large: Work,
  options: ScalingOptions = {},
): Promise<void> {
  const { memory = retainedBytes, rounds = 9 } = options;
  const beside = 'a tenth of it';
  const { ratio, detail } = await compare(small, large, { ...options, rounds });
  report({ work: `${work}: time`, beside, ratio, goal: TEN_TIMES, detail });
  if (!memory) return;
  const smallBytes = await memory(() => small(0));
  const largeBytes = await memory(() => large(0));
  report({
    work: `${work}: memory`,
    beside,
    ratio: largeBytes / smallBytes,
    goal: TEN_TIMES,
    detail: `${formatBytes(smallBytes)} and ${formatBytes(largeBytes)}`,
  });
}
