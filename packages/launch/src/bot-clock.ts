// Times a bot by what it does, and not by the wall clock, so that a busy machine costs it nothing.
import type { Computer } from '@bw/server-core';
import type { Budgets } from './budgets.ts';
import type { ProcessTree } from './process-tree.ts';

const SAMPLE_MS = 100;
/** A bot that is ready to run and never gets a core, as at the lowest priority, pays this share. */
const LEAST_SHARE = 1 / 100;

export interface BotClock {
  connected(): void;
  /** The same computer, which tells this clock of each request and answer. */
  follow(computer: Computer): Computer;
  stop(): void;
}

/** Without a process tree, all the time for which a bot keeps the match waiting is counted. */
export function startClock(
  { connectMs, thinkMs, totalThinkMs }: Required<Budgets>,
  tree: ProcessTree | undefined,
  onSpent: (message: string) => void,
): BotClock {
  let seat: Computer | undefined;
  let isConnected = false;
  let isStopped = false;
  let unanswered = 0;
  /** Changes with all that the bot says or is told. */
  let turn = 0;
  let last = { turn, cpuMs: 0 };
  let turnMs = 0;
  let totalMs = 0;

  const isAwaited = (): boolean => !isConnected || (unanswered === 0 && seat?.over === false);

  function breach(): string | undefined {
    if (!isConnected && turnMs > connectMs)
      return `it did not connect within ${connectMs / 1000} s (see --connect-timeout)`;
    if (isConnected && turnMs > thinkMs)
      return `it asked nothing for ${thinkMs / 1000} s (see --think-timeout)`;
    if (totalMs <= totalThinkMs) return undefined;
    return `it thought for ${totalThinkMs / 1000} s in all (see --total-think-timeout)`;
  }

  function sample(): void {
    const now = { turn, cpuMs: tree?.cpuMs() ?? 0 };
    const looksAsleep = isAwaited() && !tree?.isBusy();
    // It may have fallen asleep just after a request that this thread has yet to read.
    setImmediate(() => {
      if (isStopped) return;
      const computedMs = Math.max(0, now.cpuMs - last.cpuMs);
      const sleptMs = looksAsleep && turn === now.turn ? SAMPLE_MS : 0;
      const isSameTurn = turn === last.turn;
      const isStalling = isSameTurn && isAwaited();
      turnMs = isStalling ? turnMs + Math.max(computedMs, sleptMs, SAMPLE_MS * LEAST_SHARE) : 0;
      if (isConnected && (isStalling || !isSameTurn)) totalMs += computedMs + sleptMs;
      last = now;
      const message = breach();
      if (message !== undefined) onSpent(message);
    });
  }

  function answered<Response>(response: Response): Response {
    unanswered--;
    turn++;
    return response;
  }

  const timer = setInterval(sample, SAMPLE_MS);
  return {
    connected(): void {
      isConnected = true;
      turn++;
    },
    follow(computer: Computer): Computer {
      seat = computer;
      const request: Computer['request'] = (asked) => {
        unanswered++;
        turn++;
        return computer.request(asked).then(answered);
      };
      return Object.create(computer, { request: { value: request } });
    },
    stop(): void {
      isStopped = true;
      clearInterval(timer);
    },
  };
}
