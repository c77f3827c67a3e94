import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { constants } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { errorCode, explainError } from '@private/shell';
import spawn from 'cross-spawn';
import { attempt } from './attempt.ts';
import type { BotOutput } from './bot.ts';
import { createCapture } from './capture.ts';
import { startGuard } from './guard.ts';

/** How long a process is given to end by itself, and so to finish what it was printing. */
const GRACE_MS = 2000;
const HAS_GROUPS = process.platform !== 'win32';

/** Bubblewrap, like a shell, tells of a signal by adding its number to this. */
const SIGNALLED = 128;

export interface Command {
  readonly file: string;
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly cwd?: string;
  readonly uid?: number;
  readonly gid?: number;
}

interface Ending {
  readonly isClean: boolean;
  /** As `it exited with code 3`. */
  readonly description: string;
}

export interface BotProcess {
  readonly id: number;
  /** Our end of a sandbox's descriptor 3. */
  readonly connection?: Socket;
  printedBytes(): number;
  /** Resolves when it has ended, and so has every child that shares its output. */
  readonly ended: Promise<Ending>;
  /** How it ends, if it does so within the grace. */
  awaitExit(): Promise<Ending | undefined>;
  /** Kills it and its children at once. It is synchronous, for an `exit` handler. */
  kill(): void;
  /** Kills whatever is left of it after the grace, and gives what it printed. */
  close(): Promise<BotOutput>;
}

const withinGrace = <T>(promise: Promise<T>): Promise<T | undefined> =>
  Promise.race([promise, setTimeout(GRACE_MS, undefined, { ref: false })]);

function signalBehind(code: number | null): string | undefined {
  return Object.entries(constants.signals).find(([, number]) => SIGNALLED + number === code)?.[0];
}

function endingOf(code: number | null, signal: string | null | undefined): Ending {
  const description = signal ? `it was killed by ${signal}` : `it exited with code ${code}`;
  return { isClean: code === 0, description };
}

export function explainStart(error: unknown): string {
  // The file itself was found when the command line was read.
  const why =
    errorCode(error) === 'ENOENT'
      ? 'it, or the interpreter on its first line, is missing (does that line end with CRLF?)'
      : explainError(error);
  return `it could not be started: ${why}`;
}

/** Starts a program in a session of its own, with no input. It rejects if the system cannot. */
export async function startProcess(
  { file, args, ...options }: Command,
  isSandbox: boolean,
): Promise<BotProcess> {
  // Bubblewrap itself ends everything in the sandbox when its parent dies.
  const guard = isSandbox ? undefined : startGuard();
  let child: ChildProcess;
  try {
    // Node's own `spawn` starts neither a .cmd file nor a script on Windows.
    child = spawn(file, args, {
      ...options,
      detached: HAS_GROUPS,
      stdio: isSandbox ? ['ignore', 'pipe', 'pipe', 'pipe'] : ['ignore', 'pipe', 'pipe'],
    });
    if (child.pid) guard?.watch(child.pid);
    child.on('error', () => {});
    await once(child, 'spawn');
  } catch (error) {
    await guard?.fire();
    throw error;
  }
  const id = child.pid as number;
  const capture = createCapture();
  const streams = [child.stdout, child.stderr];
  for (const stream of streams) stream?.on('data', capture.add).on('error', () => {});
  const on = (event: 'exit' | 'close'): Promise<Ending> =>
    new Promise((resolve) =>
      child.on(event, (code, signal) =>
        resolve(endingOf(code, signal ?? (isSandbox ? signalBehind(code) : null))),
      ),
    );
  const [exited, ended] = [on('exit'), on('close')];

  let killed: Promise<unknown> | undefined;
  function kill(): void {
    // Only once, and as soon as it ends: later on, its id could be another's.
    if (killed) return;
    attempt(() => (HAS_GROUPS ? process.kill(-id, 'SIGKILL') : child.kill('SIGKILL')));
    killed = guard?.fire() ?? Promise.resolve();
  }
  ended.then(kill);

  return {
    id,
    connection: child.stdio[3] as Socket | undefined,
    printedBytes: capture.total,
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
