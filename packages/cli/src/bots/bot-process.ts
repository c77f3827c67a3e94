import { type ChildProcess, spawn } from 'node:child_process';
import { errorCode, explainError } from '@private/shell';
import type { BotOutput } from '../match/lineup.ts';
import { createCapture } from './capture.ts';
import { startGuard } from './guard.ts';

/** How long a process is given to end by itself, and so to finish what it was printing. */
const GRACE_MS = 2000;
const HAS_GROUPS = process.platform !== 'win32';

export interface Ending {
  readonly isClean: boolean;
  /** As `it exited with code 3`. */
  readonly story: string;
}

export interface BotProcess {
  /** Resolves when it has ended, and so has every child that shares its output. */
  readonly ended: Promise<Ending>;
  /** How it ends, if it does so within the grace. */
  awaitExit(): Promise<Ending | undefined>;
  /** Kills it and its children at once. It is synchronous, for an `exit` handler. */
  kill(): void;
  /** Kills whatever is left of it after the grace, and gives what it printed. */
  close(): Promise<BotOutput>;
}

function withinGrace<T>(promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), GRACE_MS);
    promise.then(resolve).then(() => clearTimeout(timer));
  });
}

function endingOf(code: number | null, signal: string | null): Ending {
  const story = signal ? `it was killed by ${signal}` : `it exited with code ${code}`;
  return { isClean: code === 0, story };
}

export function explainStart(error: unknown): string {
  // The file itself was found when the command line was read.
  const why =
    errorCode(error) === 'ENOENT'
      ? 'it, or the interpreter on its first line, is missing (does that line end with CRLF?)'
      : explainError(error);
  return `it could not be started: ${why}`;
}

function killGroup(child: ChildProcess): void {
  try {
    if (HAS_GROUPS && child.pid) process.kill(-child.pid, 'SIGKILL');
    else child.kill('SIGKILL');
  } catch {
    // It has gone already.
  }
}

/** Starts a program in a session of its own, with no input. It rejects if the system cannot. */
export async function startProcess(
  file: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv,
): Promise<BotProcess> {
  const guard = startGuard();
  let child: ChildProcess;
  try {
    child = spawn(file, args, { env, detached: HAS_GROUPS, stdio: ['ignore', 'pipe', 'pipe'] });
    if (child.pid) guard.watch(child.pid);
    await new Promise((resolve, reject) => child.on('spawn', resolve).on('error', reject));
  } catch (error) {
    await guard.fire();
    throw error;
  }
  const capture = createCapture();
  const streams = [child.stdout, child.stderr];
  for (const stream of streams) stream?.on('data', capture.add).on('error', () => {});
  const on = (event: 'exit' | 'close'): Promise<Ending> =>
    new Promise((resolve) => child.on(event, (code, signal) => resolve(endingOf(code, signal))));
  const [exited, ended] = [on('exit'), on('close')];

  let killed: Promise<void> | undefined;
  function kill(): void {
    // Only once, and as soon as it ends: later on, its id could be another's.
    if (killed) return;
    killGroup(child);
    killed = guard.fire();
  }
  ended.then(kill);

  return {
    ended,
    awaitExit: () => withinGrace(exited),
    kill,
    async close(): Promise<BotOutput> {
      await withinGrace(ended);
      kill();
      await killed;
      // A child that left the session may hold the pipes open for ever.
      await withinGrace(ended);
      for (const stream of streams) stream?.destroy();
      return capture.output();
    },
  };
}
