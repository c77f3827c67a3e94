import { createHash, timingSafeEqual } from 'node:crypto';
import type { Socket } from 'node:net';
import { demand } from '@private/bytes';
import { inSeconds, startBudget } from '../budget.ts';
import { MAX_HELLO_BYTES, readHello } from '../protocol/messages.ts';
import type { ListenSettings } from './options.ts';
import { createPeer, type Peer } from './peer.ts';
import type { RemoteSeat } from './remote-seat.ts';

/** Connections with no seat. The oldest makes way, so that idle ones cannot keep a player out. */
const MAX_STRANGERS = 64;

/** Greets connections, and leads those that have a right to a seat to it. */
interface Lobby {
  enter(socket: Socket): void;
  close(): void;
}

function digest(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}

export function createLobby(seats: readonly RemoteSeat[], settings: ListenSettings): Lobby {
  const { greetingMs, onJoin } = settings;
  const digests = settings.tokens.map(digest);
  const strangers = new Set<Socket>();

  function findSeat(token: string): number {
    const shown = digest(token);
    const fitting = [...seats.keys()].filter((seat) => timingSafeEqual(digests[seat], shown));
    demand(
      fitting.length > 0,
      token === '' ? 'this server needs a token: set BW_TOKEN' : 'no seat has this token',
    );
    const seat = fitting.find((index) => seats[index].isFree());
    demand(
      seat !== undefined,
      token === '' ? 'no seat is free' : 'the seat of this token is no longer free',
    );
    return seat;
  }

  async function greet(peer: Peer): Promise<number | undefined> {
    const { socket } = peer;
    const turnAway = (message: string): void => peer.hangUp({ reason: 'disconnected', message });
    const cancel = startBudget(greetingMs, () =>
      turnAway(`no greeting came within ${inSeconds(greetingMs)}`),
    );
    socket.once('close', cancel);
    try {
      const hello = await peer.nextFrame(MAX_HELLO_BYTES);
      demand(hello !== undefined && socket.writable, 'the greeting was cut short');
      const seat = findSeat(readHello(hello));
      strangers.delete(socket);
      seats[seat].admit(peer);
      return seat;
    } catch (error) {
      turnAway((error as Error).message);
      return undefined;
    } finally {
      cancel();
    }
  }

  return {
    enter(socket: Socket): void {
      if (strangers.size === MAX_STRANGERS) {
        const [oldest] = strangers;
        strangers.delete(oldest.destroy());
      }
      strangers.add(socket.once('close', () => strangers.delete(socket)));
      greet(createPeer(socket)).then((seat) => seat === undefined || onJoin?.(seat));
    },
    close(): void {
      for (const socket of strangers) socket.destroy();
    },
  };
}
