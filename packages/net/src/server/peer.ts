import type { Socket } from 'node:net';
import { type NextFrame, readFrames } from '../protocol/frames.ts';
import { type Goodbye, goodbyeFrame } from '../protocol/messages.ts';

/** How long a client has to read its goodbye. */
const LINGER_MS = 1000;

export const MATCH_OVER: Goodbye = {
  reason: 'match-over',
  message: 'the match is over for this computer',
};

/** The server's end of one connection. */
export interface Peer {
  readonly socket: Socket;
  readonly nextFrame: NextFrame;
  send(frame: Uint8Array): void;
  /** Says goodbye, once, and closes the connection whatever the client does. */
  hangUp(goodbye: Goodbye): void;
}

export function createPeer(socket: Socket): Peer {
  const nextFrame = readFrames(socket);
  // A broken connection shows as the end of its frames.
  socket.on('error', () => {});
  return {
    socket,
    nextFrame,
    send(frame: Uint8Array): void {
      if (socket.writable) socket.write(frame);
    },
    hangUp(goodbye: Goodbye): void {
      if (socket.writableEnded || socket.destroyed) return;
      socket.end(goodbyeFrame(goodbye));
      // Closing with input unread resets the connection, and the goodbye could be lost.
      socket.removeAllListeners('data').resume();
      const linger = setTimeout(() => socket.destroy(), LINGER_MS);
      socket.once('close', () => clearTimeout(linger));
    },
  };
}
