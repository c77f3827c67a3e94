import { createConnection, type Socket } from 'node:net';
import { demand, Refusal } from '@private/bytes';
import { checkObject } from '@private/checks';
import {
  BASE_PORT,
  checkHost,
  checkPort,
  checkToken,
  describeAddress,
  LOOPBACK,
} from '../address.ts';
import { checkBudget, inSeconds, startBudget } from '../budget.ts';
import { NetError } from '../net-error.ts';
import { type NextFrame, readFrames } from '../protocol/frames.ts';
import { helloFrame, readServerMessage } from '../protocol/messages.ts';
import type { BlockingSocket } from './blocking-socket.ts';

const DEFAULT_CONNECT_MS = 30_000;

/** Options of {@link connect} and {@link runBot}. */
export interface ConnectOptions {
  /** The server's name or address. Default: `127.0.0.1`. */
  readonly host?: string;
  /** The relative port: n is TCP port 4242 + n. Default: 0. */
  readonly port?: number;
  /** The token of a seat. Default: the environment variable `BW_TOKEN`. */
  readonly token?: string;
  /** How long to wait for the server's welcome. `Infinity` lifts it. Default: 30 seconds. */
  readonly connectMs?: number;
}

/** A connection that has been given a seat. */
export interface Connection {
  readonly socket: Socket | BlockingSocket;
  readonly nextFrame: NextFrame;
  readonly race: number;
  readonly over: boolean;
}

function explain(error: NodeJS.ErrnoException): string {
  if (error instanceof Refusal) return `its answer makes no sense: ${error.message}`;
  if (error.code === 'ECONNREFUSED') return 'no server listens there';
  return error.syscall === 'getaddrinfo' ? 'the host is unknown' : error.message;
}

/** A socket that is given takes the place of `host` and `port`. */
export async function dial(
  options: ConnectOptions,
  given?: Socket | BlockingSocket,
): Promise<Connection> {
  const {
    host = LOOPBACK,
    port = 0,
    token = process.env.BW_TOKEN || undefined,
    connectMs = DEFAULT_CONNECT_MS,
  } = checkObject('options', options);
  const address = given ? 'the server' : describeAddress(checkHost(host), checkPort(port));
  const hello = helloFrame(token === undefined ? '' : checkToken('token', token));
  const cancel = startBudget(checkBudget('connectMs', connectMs), () =>
    socket.destroy(new Error(`no welcome came within ${inSeconds(connectMs)}`)),
  );
  const socket = given ?? createConnection({ host, port: BASE_PORT + port, noDelay: true });
  // A broken connection shows as the end of its frames.
  socket.on('error', () => {}).write(hello);
  const nextFrame = readFrames(socket);
  try {
    const frame = await nextFrame();
    if (frame === undefined) throw socket.errored ?? new Error('it closed the connection');
    const message = readServerMessage(frame);
    if (message.kind === 'goodbye') throw new NetError('refused', message.goodbye.message);
    demand(message.kind === 'welcome', 'it is not a welcome');
    return { socket, nextFrame, race: message.race, over: message.over };
  } catch (cause) {
    socket.destroy();
    const code = cause instanceof NetError ? cause.code : 'no-server';
    throw new NetError(code, `cannot join ${address}: ${explain(cause as Error)}`, { cause });
  } finally {
    cancel();
  }
}
