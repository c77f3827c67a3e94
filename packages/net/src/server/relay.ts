import type { Computer, ComputerRequest, ComputerResponse } from '@bw/server-core';
import { Refusal } from '@private/bytes';
import { NetError } from '../net-error.ts';
import { MAX_FRAME_BYTES } from '../protocol/frames.ts';
import {
  answerFrame,
  type Goodbye,
  MAX_UNANSWERED,
  readClientMessage,
  welcomeFrame,
} from '../protocol/messages.ts';
import { MATCH_OVER, type Peer } from './peer.ts';
import { createThinkClock, type ThinkBudgets } from './think-clock.ts';

/** More than a client that keeps to `MAX_UNANSWERED` can leave unread. */
const MAX_UNREAD_BYTES = MAX_UNANSWERED * MAX_FRAME_BYTES;
const LEFT: Goodbye = { reason: 'disconnected', message: 'this computer has left the match' };

/** Ends a client's part in the match. Without an error, it went of its own accord. */
export type Depart = (error?: Error) => void;

/**
 * Carries a client's requests to its computer, and the answers back. The requests already passed on
 * when it departs are still served, as those of a bot in this process would be.
 */
export function relay(peer: Peer, computer: Computer, budgets: ThinkBudgets, depart: Depart): void {
  const { socket } = peer;
  let unanswered = 0;
  let goodbye = MATCH_OVER;
  let leaving = false;
  const clock = createThinkClock(budgets, dismiss);

  function dismiss(error: Error): void {
    clock.stop();
    peer.hangUp({ reason: 'disconnected', message: error.message });
    depart(error);
  }

  function whenIdle(): void {
    if (unanswered > 0 || !socket.writable) return;
    if (leaving || computer.over) peer.hangUp(goodbye);
    else clock.start();
  }

  function answer(response: ComputerResponse): void {
    unanswered--;
    peer.send(answerFrame(response, computer.over));
    if (!response.ok && response.reason === 'computer-dead')
      goodbye = { reason: response.reason, message: 'this computer is destroyed' };
    if (socket.writableLength <= MAX_UNREAD_BYTES) whenIdle();
    else dismiss(new NetError('not-reading', 'it kept asking and did not read the answers'));
  }

  function ask(request: ComputerRequest | undefined): void {
    if (unanswered === MAX_UNANSWERED)
      throw new NetError('flooding', `it sent more than ${MAX_UNANSWERED} requests at once`);
    if (computer.over) {
      whenIdle();
      return;
    }
    unanswered++;
    // A malformed request goes on as it is, to be refused after its round.
    computer.request(request as ComputerRequest).then(answer);
  }

  function leave(error?: NetError): void {
    leaving = true;
    goodbye = LEFT;
    depart(error);
    whenIdle();
  }

  async function listen(): Promise<void> {
    while (!leaving) {
      const frame = await peer.nextFrame();
      if (socket.writableEnded) return;
      const message = frame && readClientMessage(frame);
      // A note is no request: the client is still thinking.
      if (message?.kind === 'note') {
        computer.note(message.text, message.place);
        continue;
      }
      clock.stop();
      if (message === undefined) leave(new NetError('dropped', 'it dropped the connection'));
      else if (message.kind === 'request') ask(message.request);
      else if (message.failure === undefined) leave();
      else leave(new NetError('threw', message.failure));
    }
  }

  socket.once('close', clock.stop);
  peer.send(welcomeFrame(computer.race, computer.over));
  whenIdle();
  listen().catch((error: Error) =>
    dismiss(
      error instanceof Refusal
        ? new NetError('garbage', `it sent garbage: ${error.message}`)
        : error,
    ),
  );
}
