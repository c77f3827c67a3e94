import { randomUUID } from 'node:crypto';
import type { NetErrorCode } from '@bw/net';
import { type Listener, listen } from '@bw/net/internal';
import type { Bot } from '@bw/server-core';
import { errorCode, explainError } from '@private/shell';
import type { InPlaceBot, LaunchedBot } from './bot.ts';
import { type BotClock, startClock } from './bot-clock.ts';
import { type BotProcess, type Command, explainStart, startProcess } from './bot-process.ts';
import type { Budgets } from './budgets.ts';
import { BOT_RUNNER } from './host.ts';
import { openProcessTree, type ProcessTree } from './process-tree.ts';
import { INSIDE, inSandbox, type Sandbox, SandboxLimits } from './sandbox.ts';
import { commandFor } from './scripts.ts';

const CAP_CHECK_MS = 100;
/** Why a start may fail through no fault of the bot. */
const MACHINE_FAULTS = ['EAGAIN', 'EMFILE', 'ENFILE', 'ENOMEM'];

interface OutsideBot extends InPlaceBot {
  /** The runner in the `node_modules` above a copy. Default: it runs in place. */
  readonly runner?: string;
  /** Default: the present folder. */
  readonly cwd?: string;
  /** `folder` holds the file, and is all of the disk that the bot sees. */
  readonly confinement?: { readonly sandbox: Sandbox; readonly folder: string };
}

function commandOf(
  { kind, path, runner, cwd, confinement }: OutsideBot,
  listener: Listener,
): Command {
  if (confinement) {
    const { sandbox, folder } = confinement;
    const inside = INSIDE.bot + path.slice(folder.length);
    const words = kind === 'module' ? [inside] : commandFor(path, inside);
    return inSandbox(sandbox, folder, [INSIDE.runner, `sandboxed-${kind}`, ...words]);
  }
  const mode = runner ? 'module' : 'in-place-module';
  const node = [process.execPath, runner ?? BOT_RUNNER, mode, path];
  const words = kind === 'module' ? node : commandFor(path, path);
  const [file, ...args] = [...words, listener.host, String(listener.port)];
  // What it prints is shown as plain text, where colours would be spelt out.
  return { file, args, cwd, env: { ...process.env, FORCE_COLOR: undefined } };
}

/** The caps that the kernel cannot keep for a group of processes. */
function brokenCap(program: BotProcess, tree: ProcessTree | undefined): string | undefined {
  const { MemoryBytes, OutputBytes } = SandboxLimits;
  if ((tree?.residentBytes() ?? 0) > MemoryBytes)
    return `it used more than ${MemoryBytes / 2 ** 20} MiB of memory`;
  if (program.printedBytes() <= OutputBytes) return undefined;
  return `it printed more than ${OutputBytes / 2 ** 20} MiB`;
}

/** The server only sees a connection end. The process can say why it did. */
function supervised(bot: Bot, program: BotProcess, clock: BotClock): Bot {
  return async (computer) => {
    try {
      await Promise.resolve(bot(clock.follow(computer))).finally(clock.stop);
    } catch (error) {
      const code = errorCode(error) as NetErrorCode;
      if (code === 'dropped') {
        const ending = await program.awaitExit();
        if (ending?.isClean) return;
        if (ending) throw new Error(ending.description);
      }
      if (code !== 'threw' && !computer.over) program.kill();
      throw error;
    }
  };
}

function supervise(
  program: BotProcess,
  listener: Listener,
  joined: Promise<void>,
  budgets: Required<Budgets>,
): LaunchedBot {
  function dismiss(message: string | undefined): void {
    if (message === undefined) return;
    clock.stop();
    listener.dismiss(0, message);
    program.kill();
  }
  const tree = openProcessTree(program.id);
  const clock = startClock(budgets, tree, dismiss);
  const { connection } = program;
  const caps = connection && setInterval(() => dismiss(brokenCap(program, tree)), CAP_CHECK_MS);
  if (connection) listener.accept(connection);
  Promise.race([joined, program.ended]).then((ending) => {
    if (ending) dismiss(`${ending.description} before it had connected`);
    else clock.connected();
  });
  return {
    bot: supervised(listener.bots[0], program, clock),
    kill: program.kill,
    async close() {
      clock.stop();
      const [, output] = await Promise.all([listener.close(), program.close()]);
      clearInterval(caps);
      connection?.destroy();
      return output;
    },
  };
}

/** Starts a module or an executable, with a connection and a token that are for it alone. */
export async function launchOutside(
  bot: OutsideBot,
  budgets: Required<Budgets>,
): Promise<LaunchedBot> {
  const token = randomUUID();
  let onJoin = (): void => {};
  const joined = new Promise<void>((resolve) => {
    onJoin = () => resolve();
  });
  const listener = await listen({
    seats: 1,
    port: 'any',
    tokens: [token],
    onJoin,
    // The server's budgets go by the wall clock.
    greetingMs: Infinity,
    thinkMs: Infinity,
  });
  const command = commandOf(bot, listener);
  const isSandbox = bot.confinement !== undefined;
  try {
    const env = { ...command.env, BW_TOKEN: token };
    return supervise(await startProcess({ ...command, env }, isSandbox), listener, joined, budgets);
  } catch (error) {
    await listener.close();
    if (isSandbox || MACHINE_FAULTS.includes(errorCode(error) ?? ''))
      throw new Error(`this machine cannot start a bot: ${explainError(error)}`, { cause: error });
    return { bot: () => Promise.reject(new Error(explainStart(error))) };
  }
}
