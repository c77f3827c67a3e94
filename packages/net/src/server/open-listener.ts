import { createServer, type Socket } from 'node:net';
import { checkInteger, checkObject, checkString } from '@private/checks';
import { NetError } from '../net-error.ts';
import { bind } from './bind.ts';
import type { Listener, ListenOptions } from './listener.ts';
import { createLobby } from './lobby.ts';
import { checkServerOptions } from './options.ts';
import { createPace } from './real-time.ts';
import { createRemoteSeat } from './remote-seat.ts';

const MAX_SEATS = 8;

export interface AcceptingListener extends Listener {
  /** Greets a connection that was made elsewhere, such as a Unix socket or an inherited one. */
  accept(socket: Socket): void;
}

export async function openListener(options: ListenOptions): Promise<AcceptingListener> {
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
      socket.allowHalfOpen = true;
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
