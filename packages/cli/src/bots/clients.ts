import { randomBytes } from 'node:crypto';
import { BASE_PORT, type Listener, listen } from '@bw/net';
import type { Bot } from '@bw/server-core';
import { safeText, UsageError } from '@private/shell';
import type { Lineup } from '../match/lineup.ts';
import { counted } from '../terminal/format.ts';
import { type BudgetFlags, budgetsOf, withCure } from './budgets.ts';
import { NO_OUTPUT } from './capture.ts';
import { launchBots } from './launch.ts';
import type { BotSpec } from './spec.ts';

const TOKEN_BYTES = 12;

export interface ServerFlags extends BudgetFlags {
  readonly port: number | 'any';
  readonly host: string;
  readonly tokens?: true | readonly string[];
  readonly realtime?: true | number;
}

function tokensOf({ tokens }: ServerFlags, seats: number): readonly string[] | undefined {
  if (tokens === true)
    return Array.from({ length: seats }, () => randomBytes(TOKEN_BYTES).toString('hex'));
  if (tokens === undefined || tokens.length === seats) return tokens;
  throw new UsageError(
    `--tokens needs ${counted(seats, 'token')}, one for each client, and has ${tokens.length}`,
  );
}

/** On the error stream, so that the output of `--json` stays JSON. */
function tell(line: string): void {
  process.stderr.write(`${line}\n`);
}

function clientName(seat: number): string {
  return `client ${seat}`;
}

function announce({ host, port, bots }: Listener, madeTokens: readonly string[] = []): void {
  const address = `${safeText(host)}, port ${port} (TCP ${BASE_PORT + port})`;
  tell(`Waiting for ${counted(bots.length, 'client')} on ${address}.`);
  for (const [seat, token] of madeTokens.entries())
    tell(`  ${clientName(seat)}: BW_TOKEN=${token}`);
}

function explained(bot: Bot): Bot {
  return async (computer) => {
    try {
      await bot(computer);
    } catch (error) {
      throw withCure(error);
    }
  };
}

/** Opens the port for clients that are started by hand, and starts their opponents. */
export async function gatherClients(
  flags: ServerFlags,
  opponents: readonly BotSpec[],
  players: number,
  signal: AbortSignal,
): Promise<Lineup> {
  const { host, port, realtime } = flags;
  const seats = players - opponents.length;
  if (seats < 1)
    throw new UsageError(
      `--against leaves no seat for a client among ${counted(players, 'player')}`,
    );
  const tokens = tokensOf(flags, seats);
  // In real time a silent client holds nobody up.
  const budgets = realtime ? { thinkTimeout: 0, ...flags } : flags;
  const onJoin = (seat: number): void => tell(`${clientName(seat)} has joined.`);
  const listener = await listen({ ...budgetsOf(budgets, 0), seats, host, port, tokens, onJoin });
  const others = await launchBots(opponents, budgets).catch(async (error) => {
    await listener.close();
    throw error;
  });
  announce(listener, flags.tokens === true ? tokens : []);
  return {
    names: [...listener.bots.map((_, seat) => clientName(seat)), ...others.names],
    bots: [...listener.bots.map(explained), ...others.bots],
    pace: realtime ? listener.realTime({ speed: Number(realtime), signal }) : undefined,
    async close(): ReturnType<Lineup['close']> {
      const [, outputs] = await Promise.all([listener.close(), others.close()]);
      return [...listener.bots.map(() => NO_OUTPUT), ...outputs];
    },
  };
}
