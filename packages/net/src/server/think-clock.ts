import { inSeconds, startBudget } from '../budget.ts';
import { NetError } from '../net-error.ts';

export interface ThinkBudgets {
  readonly thinkMs: number;
  readonly totalThinkMs: number;
}

/** Runs while a client has no request waiting. */
interface ThinkClock {
  start(): void;
  stop(): void;
}

export function createThinkClock(
  { thinkMs, totalThinkMs }: ThinkBudgets,
  onSpent: (error: NetError) => void,
): ThinkClock {
  let leftMs = totalThinkMs;
  let running: { readonly since: number; readonly cancel: () => void } | undefined;
  const silent = (): void =>
    onSpent(new NetError('silent', `it asked nothing for ${inSeconds(thinkMs)}`));
  const slow = (): void =>
    onSpent(new NetError('slow', `it thought for ${inSeconds(totalThinkMs)} in all`));
  return {
    start(): void {
      if (leftMs <= 0) {
        slow();
        return;
      }
      const cancel = leftMs < thinkMs ? startBudget(leftMs, slow) : startBudget(thinkMs, silent);
      running = { since: performance.now(), cancel };
    },
    stop(): void {
      if (running === undefined) return;
      running.cancel();
      leftMs -= performance.now() - running.since;
      running = undefined;
    },
  };
}
