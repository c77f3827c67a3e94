import { checkNumber, checkObject } from '@private/checks';

/**
 * The time allowed to a module or an executable, in milliseconds. `Infinity` lifts a budget. On
 * Linux it counts the time for which the bot computes or sleeps, and none that it waits for a core.
 */
export interface Budgets {
  /** To connect. Default: 5 seconds. */
  readonly connectMs?: number;
  /** Between an answer and its next request. Default: 5 seconds. */
  readonly thinkMs?: number;
  /** The same, summed over the match. Default: 30 minutes, or no limit if `thinkMs` has none. */
  readonly totalThinkMs?: number;
}

const USUAL_MS = 5000;
const USUAL_TOTAL_MS = 30 * 60 * 1000;

/** Fills in the defaults, with no `Infinity`, which JSON cannot carry. */
export function checkBudgets(budgets: Budgets = {}): Required<Budgets> {
  const {
    connectMs = USUAL_MS,
    thinkMs = USUAL_MS,
    totalThinkMs,
  } = checkObject('budgets', budgets);
  const check = (name: string, ms: number): number =>
    Math.min(checkNumber(`budgets.${name}`, ms, 1, Infinity), Number.MAX_SAFE_INTEGER);
  const each = { connectMs: check('connectMs', connectMs), thinkMs: check('thinkMs', thinkMs) };
  const total = totalThinkMs === undefined ? Math.max(thinkMs, USUAL_TOTAL_MS) : totalThinkMs;
  return { ...each, totalThinkMs: check('totalThinkMs', total) };
}
