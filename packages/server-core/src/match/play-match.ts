import { listenerOf } from '../events.ts';
import type { NoteContent } from '../replay/note.ts';
import {
  isRoundWhole,
  type Recorder,
  recordNote,
  recordRequest,
  recordRoundEnd,
  replaySoFar,
  startRecording,
} from '../replay/recorder.ts';
import { MAX_LOG_BYTES_EACH, type Replay } from '../replay/replay.ts';
import type { ComputerResponse } from '../requests/types.ts';
import { ROUND_CYCLES } from '../rules.ts';
import { type Standing, standings } from '../standings.ts';
import type { Draft } from '../world/draft.ts';
import { openWorld, sealWorld } from '../world/open.ts';
import type { World } from '../world/world.ts';
import { checkPlayers, firstWorld, type MatchOptions, type MatchProgress } from './options.ts';
import { runRound } from './round.ts';
import {
  type BotOutcome,
  closeSeat,
  isThinking,
  outcomeOf,
  type Seat,
  seatBot,
  takeCall,
} from './seat.ts';

/** How a match went. */
export interface MatchResult {
  /** The last world. It is not `over` if the match was stopped. */
  readonly world: World;
  readonly standings: Standing[];
  readonly replay: Replay;
  /** What became of each bot, by player. */
  readonly outcomes: BotOutcome[];
}

const OVER_ALLOWANCE = `its requests took more than ${MAX_LOG_BYTES_EACH} bytes of the replay`;

function answerSeat(
  draft: Draft,
  recorder: Recorder,
  seat: Seat,
  response: ComputerResponse | undefined,
): void {
  if (draft.computers[seat.race].dead) closeSeat(seat, { status: 'played' }, 'computer-dead');
  if (response === undefined || draft.over) return;
  const call = takeCall(seat);
  if (call === undefined) return;
  seat.lastServed = draft.cycle;
  call.answer(response);
  if (call.notes) for (const note of call.notes) recordNote(recorder, draft, seat.race, note);
  if (!recordRequest(recorder, seat.race, call.request, response.ok)) {
    closeSeat(seat, { status: 'failed', message: OVER_ALLOWANCE }, 'disconnected');
  }
}

function playSeats(draft: Draft, recorder: Recorder, seats: readonly Seat[]): void {
  const calls = seats.map((seat) => seat.first);
  const responses = runRound(draft, calls);
  for (const seat of seats) answerSeat(draft, recorder, seat, responses[seat.race]);
  if (isRoundWhole(recorder, draft)) recordRoundEnd(recorder, draft);
}

/**
 * Plays a match between bots, to its end.
 *
 * It goes in rounds: once every bot has asked, the world advances 42 cycles and serves one request
 * each, in order. The result does not depend on how long the bots think, and no bot is timed:
 * `@bw/net` has budgets for those that cannot be trusted. A bot whose requests take more than
 * 16 MiB of the replay fails.
 *
 * @group Matches
 * @throws A `TypeError` or `RangeError`, as a rejection, that names the option at fault. What a bot
 * throws goes in its outcome instead.
 * @example
 * ```ts
 * import { type Bot, Item, playMatch } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const bot: Bot = async (computer) => {
 *   await computer.orderItem(Item.Robot);
 *   while (!computer.over) await computer.readGameInfo();
 * };
 * const terrain = generateTerrain({ seed: 1 });
 * const { standings } = await playMatch({ terrain, bots: [bot, bot], cycles: 4200 });
 * console.log(standings[0].robots); // 1
 * ```
 */
export async function playMatch(options: MatchOptions): Promise<MatchResult> {
  const start = firstWorld(options);
  const names = checkPlayers(options, start.players);
  const { bots, onRound, pace, signal } = options;
  const draft = openWorld(start, listenerOf(options));
  const recorder = startRecording(start, names);
  const progress: MatchProgress = {
    get cycle(): number {
      return draft.cycle;
    },
    cycles: start.cycles,
    world: () => sealWorld(draft),
    replay: () => replaySoFar(recorder, draft),
  };

  let resume: (() => void) | undefined;
  const mustWait = (): boolean => seats.some(isThinking) && !signal?.aborted;
  const resumeIfReady = (): void => {
    if (resume !== undefined && !mustWait()) resume();
  };
  const keepNote = (race: number, note: NoteContent): void =>
    recordNote(recorder, draft, race, note);
  const seats = bots.map((bot, race) =>
    seatBot(
      bot,
      race,
      start.cycle,
      start.over || draft.computers[race].dead,
      resumeIfReady,
      keepNote,
    ),
  );
  signal?.addEventListener('abort', resumeIfReady);
  try {
    while (!draft.over) {
      if (pace) {
        await pace(draft.cycle + ROUND_CYCLES);
      } else if (mustWait()) {
        await new Promise<void>((resolve) => {
          resume = resolve;
        });
        resume = undefined;
      }
      if (signal?.aborted) break;
      playSeats(draft, recorder, seats);
      const pause = onRound?.(progress);
      if (pause) await pause;
    }
  } finally {
    signal?.removeEventListener('abort', resumeIfReady);
    for (const seat of seats) closeSeat(seat, { status: 'played' }, 'match-over');
  }
  const world = sealWorld(draft);
  const outcomes = seats.map((seat) => outcomeOf(seat, names[seat.race]));
  return { world, standings: standings(world), replay: replaySoFar(recorder, draft), outcomes };
}
