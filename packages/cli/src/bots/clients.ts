import { randomBytes } from 'node:crypto';
import type { Lineup } from '@bw/launch';
import { NO_OUTPUT } from '@bw/launch/internal';
import { BASE_PORT, type Listener, listen, type NetErrorCode } from '@bw/net';
import type { Bot } from '@bw/server-core';
import { counted } from '@private/checks';
import { errorCode, explainError, safeText, UsageError } from '@private/shell';
import { warn } from '../terminal/warn.ts';
import { type BotFlags, budgetsOf } from './flags.ts';

const TOKEN_BYTES = 12;
const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;
const FLAG_THAT_LIFTS: Partial<Record<NetErrorCode, string>> = {
  absent: '--connect-timeout',
  silent: '--think-timeout',
  slow: '--total-think-timeout',
};

export interface ServerFlags extends BotFlags {
  readonly port: number | 'any';
  readonly host: string;
  readonly tokens?: boolean | readonly string[];
  readonly realtime?: true | number;
  readonly against?: readonly string[];
}

function tokensOf(flags: ServerFlags, seats: number): readonly string[] | undefined {
  const { host, tokens = !LOOPBACK.test(host) } = flags;
  if (tokens === false) return undefined;
  if (tokens === true)
    return Array.from({ length: seats }, () => randomBytes(TOKEN_BYTES).toString('hex'));
  if (tokens.length === seats) return tokens;
  throw new UsageError(
    `--tokens needs ${counted(seats, 'token')}, one for each client, and has ${tokens.length}`,
  );
}

const clientName = (seat: number): string => `client ${seat}`;

function announce({ host, port, bots }: Listener, madeTokens: readonly string[] = []): void {
  const address = `${safeText(host)}, port ${port} (TCP ${BASE_PORT + port})`;
  warn(`Waiting for ${counted(bots.length, 'client')} on ${address}.`);
  for (const [seat, token] of madeTokens.entries())
    warn(`  ${clientName(seat)}: BW_TOKEN=${token}`);
}

/** Adds to the error of a spent budget the flag that gives more. */
function withFlagHint(bot: Bot): Bot {
  return async (computer) => {
    try {
      await bot(computer);
    } catch (error) {
      const flag = FLAG_THAT_LIFTS[errorCode(error) as NetErrorCode];
      throw flag ? new Error(`${explainError(error)} (see ${flag})`) : error;
    }
  };
}

/** Opens the port for clients that are started by hand, and starts their opponents. */
export async function gatherClients(
  flags: ServerFlags,
  startOpponents: () => Promise<Lineup>,
  players: number,
  signal: AbortSignal,
): Promise<Lineup> {
  const { host, port, realtime, against = [] } = flags;
  const seats = players - against.length;
  if (seats < 1)
    throw new UsageError(
      `--against leaves no seat for a client among ${counted(players, 'player')}`,
    );
  const tokens = tokensOf(flags, seats);
  const onJoin = (seat: number): void => warn(`${clientName(seat)} has joined.`);
  const listener = await listen({ ...budgetsOf(flags), seats, host, port, tokens, onJoin });
  const others = await startOpponents().catch(async (error) => {
    await listener.close();
    throw error;
  });
  announce(listener, Array.isArray(flags.tokens) ? [] : tokens);
  return {
    names: [...listener.bots.map((_, seat) => clientName(seat)), ...others.names],
    bots: [...listener.bots.map(withFlagHint), ...others.bots],
    pace: realtime ? listener.realTime({ speed: Number(realtime), signal }) : undefined,
    async close(): ReturnType<Lineup['close']> {
      const [, outputs] = await Promise.all([listener.close(), others.close()]);
      return [...listener.bots.map(() => NO_OUTPUT), ...outputs];
    },
  };
}
