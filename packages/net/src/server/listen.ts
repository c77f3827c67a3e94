import { createServer, type Socket } from 'node:net';
import type { Bot } from '@bw/server-core';
import { checkInteger, checkObject, checkString } from '@private/checks';
import { checkSocket } from '../address.ts';
import { NetError } from '../net-error.ts';
import { bind } from './bind.ts';
import { createLobby } from './lobby.ts';
import { checkServerOptions, type ServerOptions } from './options.ts';
import { createPace, type RealTimeOptions } from './real-time.ts';
import { createRemoteSeat } from './remote-seat.ts';

const MAX_SEATS = 8;

/** Options of {@link listen}. */
export interface ListenOptions extends ServerOptions {
  /** How many clients to seat, from 1 to 8. */
  readonly seats: number;
}

/** An open port, and the seats behind it. */
export interface Listener {
  readonly host: string;
  /** The relative port to give to clients. */
  readonly port: number;
  /** One for each seat, to give to one `playMatch`. Each plays as its client asks. */
  readonly bots: readonly Bot[];
  /** Gives a `pace` for `playMatch`, whose clock starts when no seat is waiting for its client. */
  realTime(options?: RealTimeOptions): (cycle: number) => Promise<void>;
  /** Greets a connection that was made elsewhere, such as a Unix socket or an inherited one. */
  accept(socket: Socket): void;
  /** Sends a client away, or gives up waiting for it. The message becomes that of its outcome. */
  dismiss(seat: number, message: string): void;
  /** Says goodbye to the clients and frees the port. Call it when the match has ended. */
  close(): Promise<void>;
}

/**
 * Opens a port whose clients are bots like any other, for those who call `playMatch` themselves.
 *
 * {@link serve} is the short way.
 *
 * @group Host a match
 * @throws As a rejection, an error whose `code` is `port-busy` or `cannot-listen`, or a `TypeError` or
 * `RangeError` that names the option at fault.
 * @example
 * ```ts
 * import { listen, runBot } from '@bw/net';
 * import { type Bot, playMatch } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const bot: Bot = async (computer) => {
 *   while (!computer.over) await computer.readGameInfo();
 * };
 * const listener = await listen({ seats: 1, port: 'any' });
 * const client = runBot(bot, { port: listener.port }); // usually in another process
 * try {
 *   const terrain = generateTerrain({ seed: 1 });
 *   await playMatch({ terrain, bots: [bot, listener.bots[0]], cycles: 420 });
 * } finally {
 *   await listener.close();
 * }
 * await client;
 * ```
 */
export async function listen(options: ListenOptions): Promise<Listener> {
  const count = checkInteger('seats', checkObject('options', options).seats, 1, MAX_SEATS);
  const settings = checkServerOptions(options, count);
  const seats = Array.from({ length: count }, () => createRemoteSeat(settings));
  const lobby = createLobby(seats, settings);
  // Half open: a client that has finished sending is still owed its answers.
  const server = createServer({ noDelay: true, allowHalfOpen: true }, lobby.enter);
  const port = await bind(server, settings.host, settings.port);
  // From here on an error is a connection that could not be accepted, which harms no other.
  server.on('error', () => {});
  const closed = new Promise<void>((resolve) => server.once('close', resolve));
  return {
    host: settings.host,
    port,
    bots: seats.map((seat) => seat.bot),
    realTime: (realTime = {}) =>
      createPace(Promise.all(seats.map((seat) => seat.settled)), checkObject('options', realTime)),
    accept(socket: Socket): void {
      checkSocket(socket).allowHalfOpen = true;
      lobby.enter(socket);
    },
    dismiss(seat: number, message: string): void {
      const error = new NetError('dismissed', checkString('message', message));
      seats[checkInteger('seat', seat, 0, count - 1)].dismiss(error);
    },
    close(): Promise<void> {
      server.close();
      lobby.close();
      for (const seat of seats) seat.close();
      return closed;
    },
  };
}
