import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { listen, type NetErrorCode, type ServerOptions } from '@bw/net';
import type { Bot } from '@bw/server-core';
import { errorCode } from '@private/shell';
import type { BotOutput } from '../match/lineup.ts';
import { type BotProcess, explainStart, startProcess } from './bot-process.ts';
import { withCure } from './budgets.ts';
import type { BotSpec } from './spec.ts';

/** Built beside the command. */
const RUNNER = './bot-runner.js';

export interface LaunchedBot {
  readonly bot: Bot;
  kill?(): void;
  close?(): Promise<BotOutput>;
}

/** The server only sees a connection end. The process can say why it did. */
function supervised(bot: Bot, program: BotProcess): Bot {
  return async (computer) => {
    try {
      await bot(computer);
    } catch (error) {
      const code = errorCode(error) as NetErrorCode;
      if (code === 'dropped') {
        const ending = await program.awaitExit();
        if (ending?.isClean) return;
        if (ending) throw new Error(ending.story);
      }
      if (code !== 'threw' && !computer.over) program.kill();
      throw withCure(error);
    }
  };
}

/** Starts a module or an executable, with a port and a token that are for it alone. */
export async function launchOutside(
  { kind, path }: Extract<BotSpec, { kind: 'module' | 'executable' }>,
  budgets: ServerOptions,
): Promise<LaunchedBot> {
  const token = randomUUID();
  let hasJoined = false;
  const onJoin = (): void => {
    hasJoined = true;
  };
  const listener = await listen({ ...budgets, seats: 1, port: 'any', tokens: [token], onJoin });
  const [file, ...args] = [
    ...(kind === 'module'
      ? [process.execPath, fileURLToPath(new URL(RUNNER, import.meta.url))]
      : []),
    ...[path, listener.host, String(listener.port)],
  ];
  // What it prints is shown as plain text, where colours would be spelt out.
  const env = { ...process.env, BW_TOKEN: token, FORCE_COLOR: undefined };
  try {
    const program = await startProcess(file, args, env);
    program.ended.then(({ story }) => {
      if (!hasJoined) listener.dismiss(0, `${story} before it had connected`);
    });
    return {
      bot: supervised(listener.bots[0], program),
      kill: program.kill,
      close: async () => (await Promise.all([listener.close(), program.close()]))[1],
    };
  } catch (error) {
    await listener.close();
    return { bot: () => Promise.reject(new Error(explainStart(error))) };
  }
}
