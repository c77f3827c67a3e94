import { describe, isObject } from '@private/checks';
import type { NoteContent } from '../replay/note.ts';
import { parseRequest } from '../requests/parse.ts';
import {
  type ComputerRequest,
  type ComputerResponse,
  type FailureReason,
  fail,
} from '../requests/types.ts';
import { type Bot, createComputer } from './computer.ts';

/** What became of a bot. */
export interface BotOutcome {
  readonly race: number;
  readonly name: string;
  /**
   * `played`: it was there until the end of the match or of its computer. `left`: it returned or
   * disconnected. `failed`: it threw, or was sent away.
   */
  readonly status: 'played' | 'left' | 'failed';
  /** The cycle of its last request that was served. */
  readonly cycle: number;
  /** Why it failed. It is the bot's own text: escape it. */
  readonly message?: string;
  /** What it threw. */
  readonly error?: unknown;
}

type Departure = Pick<BotOutcome, 'status' | 'message' | 'error'>;

export interface Call {
  readonly request: ComputerRequest | undefined;
  readonly answer: (response: ComputerResponse) => void;
  /** Those written after it and before the next. They wait for it, so that their cycle is certain. */
  notes: NoteContent[] | undefined;
  next: Call | undefined;
}

/** A bot in a match, with the calls that it has made and that are not served yet. */
export interface Seat {
  readonly race: number;
  first: Call | undefined;
  last: Call | undefined;
  /** Set once: it makes no more calls. */
  departure: Departure | undefined;
  lastServed: number;
}

export function messageOf(error: unknown): string {
  const message = isObject(error) ? error.message : error;
  return typeof message === 'string' ? message : `it threw ${describe(error)}`;
}

/** Starts a bot. `onChange` hears each time it asks or goes, and `onNote` the notes that need not wait. */
export function seatBot(
  bot: Bot,
  race: number,
  cycle: number,
  over: boolean,
  onChange: () => void,
  onNote: (race: number, note: NoteContent) => void,
): Seat {
  const seat: Seat = {
    race,
    first: undefined,
    last: undefined,
    departure: over ? { status: 'played' } : undefined,
    lastServed: cycle,
  };
  const depart = (departure: Departure): void => {
    seat.departure ??= departure;
    onChange();
  };
  const send = (asked: ComputerRequest): Promise<ComputerResponse> =>
    new Promise((answer) => {
      const call: Call = {
        request: parseRequest(asked),
        answer,
        notes: undefined,
        next: undefined,
      };
      if (seat.last) seat.last.next = call;
      else seat.first = call;
      seat.last = call;
      onChange();
    });
  const note = (content: NoteContent): void => {
    if (seat.last === undefined) {
      onNote(race, content);
    } else {
      seat.last.notes ??= [];
      seat.last.notes.push(content);
    }
  };
  const close = (): void => depart({ status: 'left' });
  const computer = createComputer({
    race,
    send,
    note,
    close,
    isOver: () => seat.departure !== undefined,
  });
  new Promise((resolve) => resolve(bot(computer))).then(close, (error) =>
    depart({ status: 'failed', message: messageOf(error), error }),
  );
  return seat;
}

/** Whether a round in lockstep must wait for it. */
export function isThinking(seat: Seat): boolean {
  return seat.first === undefined && seat.departure === undefined;
}

export function takeCall(seat: Seat): Call | undefined {
  const call = seat.first;
  seat.first = call?.next;
  if (seat.first === undefined) seat.last = undefined;
  return call;
}

/** Ends a bot's part in the match, and fails every call that it still has waiting. */
export function closeSeat(seat: Seat, departure: Departure, reason: FailureReason): void {
  seat.departure ??= departure;
  for (let call = takeCall(seat); call; call = takeCall(seat)) call.answer(fail(reason));
}

export function outcomeOf({ race, departure, lastServed }: Seat, name: string): BotOutcome {
  return { race, name, status: 'played', ...departure, cycle: lastServed };
}
