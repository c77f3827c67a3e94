// What a tournament and a comparison both need around their matches.

import {
  type BotSnapshot,
  checkBudgets,
  isOutside,
  openHost,
  requireSandbox,
} from '@bw/launch/internal';
import { Rules } from '@bw/server-core';
import { explainError } from '@private/shell';
import { isolationOf, type PlayOptions } from '../options.ts';
import { openQueue } from '../queue/organiser.ts';
import { type Batch, type Job, type JobResult, runBatch } from './job.ts';
import { checkWorkers, openPool } from './pool.ts';

/** A bot under the name by which it plays. */
export interface Player {
  readonly name: string;
  readonly bot: BotSnapshot;
}

export interface Session {
  readonly signal: AbortSignal;
  jobOf(players: readonly Player[], match: Pick<Job, 'map' | 'cycles' | 'keepsReplay'>): Job;
  run<Task>(batch: Omit<Batch<Task>, 'signal'> & { signal?: AbortSignal }): Promise<void>;
  /** Throws, with their names, if some of them need a sandbox that is not there. */
  checkCanPlay(players: readonly Player[]): void;
  /** Starts each module and executable once. It gives why, for each one that cannot play. */
  tryOut(players: readonly Player[]): Promise<Map<Player, string>>;
  close(): Promise<void>;
}

/** It tells a bot nothing of the real maps. */
const TRIAL_MAP = { seed: 'trial', style: 'flat' } as const;
const IDLE: Player = { name: 'idle', bot: { kind: 'built-in', name: 'idle' } };
const QUOTED_CHARACTERS = 300;

/** A bot that had a request served can start. What it does later is for its matches to tell. */
function faultIn({ outcomes: [outcome], outputs: [output] }: JobResult): string | undefined {
  if (outcome.status !== 'failed' || outcome.cycle > 0) return undefined;
  const message = outcome.message?.trim() ?? '';
  const lastLine = output.text.trim().split('\n').at(-1)?.slice(0, QUOTED_CHARACTERS);
  const saysMore = lastLine && message.startsWith('it ');
  return saysMore ? `${message}; it printed: ${lastLine}` : message;
}

/** It prepares for modules and executables only if `bots` has some. `advice` ends the message that there is none. */
export async function openSession(
  options: PlayOptions,
  bots: readonly { kind: string }[],
  advice?: string,
): Promise<Session> {
  const { queue, remoteWrites = true, onNotice = () => {} } = options;
  const { signal = new AbortController().signal } = options;
  const isolation = isolationOf(options);
  const budgets = checkBudgets(options.budgets);
  const threads = checkWorkers(options.workers);
  const isLocal = queue === undefined;
  const remote = isLocal ? undefined : await openQueue(queue, onNotice);
  const needsHost = isLocal && bots.some(isOutside);
  const { host, close } = needsHost ? await openHost(isolation === 'sandbox') : {};
  const runner = remote ?? openPool(threads, host);

  const jobOf: Session['jobOf'] = (players, match) => ({
    ...match,
    remoteWrites,
    budgets,
    isolation,
    names: players.map(({ name }) => name),
    bots: players.map(({ bot }) => bot),
  });
  const run: Session['run'] = (batch) => runBatch(runner, { signal, ...batch });
  function checkCanPlay(players: readonly Player[]): void {
    const names = players.filter(({ bot }) => isOutside(bot)).map(({ name }) => name);
    try {
      if (host?.sandbox && names.length > 0) requireSandbox(host, names);
    } catch (error) {
      throw advice ? new Error(`${explainError(error)}.\n${advice}.`) : error;
    }
  }
  async function tryOut(players: readonly Player[]): Promise<Map<Player, string>> {
    checkCanPlay(players);
    const faults = new Map<Player, string>();
    const trial = { map: TRIAL_MAP, cycles: Rules.CyclesPerSecond, keepsReplay: false };
    await run({
      tasks: players.filter(({ bot }) => isOutside(bot)),
      // In the thread, a module that never finishes loading could not be stopped.
      jobOf: (player) => ({
        ...jobOf([player, IDLE], trial),
        isolation: isolation === 'in-process' ? 'process' : isolation,
      }),
      onResult: (player, result) => {
        const fault = faultIn(result);
        if (fault !== undefined) faults.set(player, fault);
      },
    });
    return faults;
  }
  return { signal, jobOf, run, checkCanPlay, tryOut, close: () => runner.close().finally(close) };
}
