import type { Bot, ComputerRequest, ComputerResponse } from '@bw/server-core';
import {
  createComputer,
  type Link,
  messageOf,
  type NoteContent,
  parseRequest,
} from '@bw/server-core/internal';
import { demand } from '@private/bytes';
import {
  type Goodbye,
  leaveFrame,
  MAX_UNANSWERED,
  noteFrame,
  readServerMessage,
  requestFrame,
} from '../protocol/messages.ts';
import { BlockingSocket } from './blocking-socket.ts';
import type { Connection } from './dial.ts';

const MAX_BLOCKED_MS = 2;

interface Call {
  readonly request: ComputerRequest | undefined;
  readonly answer: (response: ComputerResponse) => void;
  /** The frames of the notes that wait for it to be sent. */
  readonly notes: Uint8Array[];
}

interface SocketLink extends Link {
  /** With a failure, the outcome of this client is `failed` and has that message. */
  close(failure?: string): void;
  readonly closed: Promise<Goodbye>;
}

export function createSocketLink(connection: Connection): SocketLink {
  const { socket, nextFrame, race } = connection;
  let { over } = connection;
  /** Oldest first. Only the first `sent` are on the wire, so that no bot floods by accident. */
  const calls: Call[] = [];
  let sent = 0;
  let leave: Uint8Array | undefined;
  let wake = (): void => {};
  let lastTurn = 0;

  function flush(): void {
    wake();
    if (!socket.writable) return;
    while (sent < Math.min(calls.length, MAX_UNANSWERED)) {
      const { request, notes } = calls[sent++];
      socket.write(requestFrame(request));
      for (const note of notes) socket.write(note);
    }
    if (leave && sent === calls.length) socket.end(leave);
  }

  /** A blocking read must wait until an answer is due, and let the bot's timers run now and then. */
  async function nextBlocking(): ReturnType<typeof nextFrame> {
    if (sent === 0 && !over && socket.writable)
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    if (Date.now() - lastTurn > MAX_BLOCKED_MS) {
      await new Promise(setImmediate);
      lastTurn = Date.now();
    }
    return nextFrame();
  }

  async function readAnswers(): Promise<Goodbye> {
    const next = socket instanceof BlockingSocket ? nextBlocking : nextFrame;
    for (let frame = await next(); frame; frame = await next()) {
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
        calls.push({ request: parseRequest(asked), answer, notes: [] });
        flush();
      }),
    note(note: NoteContent): void {
      if (sent < calls.length) calls[calls.length - 1].notes.push(noteFrame(note));
      else if (socket.writable) socket.write(noteFrame(note));
    },
    close(failure?: string): void {
      if (over) return;
      over = true;
      leave = leaveFrame(failure);
      flush();
    },
    closed: run(),
  };
}

export async function playBot(bot: Bot, connection: Connection): Promise<Goodbye> {
  const link = createSocketLink(connection);
  try {
    await bot(createComputer(link));
  } catch (error) {
    // After the end, a rejected call is how a loop that never tests `over` stops.
    if (!link.isOver()) {
      link.close(messageOf(error));
      await link.closed;
      throw error;
    }
  }
  link.close();
  return link.closed;
}
