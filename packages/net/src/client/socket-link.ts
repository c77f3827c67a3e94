import type { ComputerRequest, ComputerResponse } from '@bw/server-core';
import { type Link, parseRequest } from '@bw/server-core/internal';
import { demand } from '@private/bytes';
import {
  type Goodbye,
  leaveFrame,
  MAX_UNANSWERED,
  readServerMessage,
  requestFrame,
} from '../protocol/messages.ts';
import type { Line } from './dial.ts';

interface Call {
  readonly request: ComputerRequest | undefined;
  readonly answer: (response: ComputerResponse) => void;
}

export interface SocketLink extends Link {
  /** With a failure, the outcome of this client is `failed` and has that message. */
  close(failure?: string): void;
  readonly closed: Promise<Goodbye>;
}

export function createSocketLink(line: Line): SocketLink {
  const { socket, nextFrame, race } = line;
  let { over } = line;
  /** Oldest first. Only the first `sent` are on the wire, so that no bot floods by accident. */
  const calls: Call[] = [];
  let sent = 0;
  let leave: Uint8Array | undefined;

  function flush(): void {
    if (!socket.writable) return;
    while (sent < Math.min(calls.length, MAX_UNANSWERED))
      socket.write(requestFrame(calls[sent++].request));
    if (leave && sent === calls.length) socket.end(leave);
  }

  async function readAnswers(): Promise<Goodbye> {
    for (let frame = await nextFrame(); frame; frame = await nextFrame()) {
      const message = readServerMessage(frame, calls[0]?.request);
      if (message.kind === 'goodbye') return message.goodbye;
      demand(message.kind === 'answer' && sent > 0, 'it spoke out of turn');
      over ||= message.over;
      sent--;
      calls.shift()?.answer(message.response);
      flush();
    }
    return { reason: 'disconnected', message: 'the connection to the server was lost' };
  }

  async function run(): Promise<Goodbye> {
    const goodbye = await readAnswers().catch(
      (error: Error): Goodbye => ({
        reason: 'disconnected',
        message: `the server sent garbage: ${error.message}`,
      }),
    );
    over = true;
    socket.destroy();
    for (const call of calls.splice(0)) call.answer({ ok: false, reason: goodbye.reason });
    return goodbye;
  }

  return {
    race,
    isOver: () => over,
    send: (asked) =>
      new Promise((answer) => {
        calls.push({ request: parseRequest(asked), answer });
        flush();
      }),
    close(failure?: string): void {
      if (over) return;
      over = true;
      leave = leaveFrame(failure);
      flush();
    },
    closed: run(),
  };
}
