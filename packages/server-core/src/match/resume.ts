import { ByteWriter } from '@private/bytes';
import { checkFunction, checkObject, throwBadArgument } from '@private/checks';
import { firstBookmark, openPlayback, playTo } from '../replay/playback.ts';
import { type Replay, roundsTo } from '../replay/replay.ts';
import { entriesOf } from '../replay/requests.ts';
import { checkCycle } from '../replay/world-at.ts';
import { writeRequest } from '../requests/bytes.ts';
import { parseRequest } from '../requests/parse.ts';
import { type ComputerRequest, type ComputerResponse, fail } from '../requests/types.ts';
import { ROUND_CYCLES } from '../rules.ts';
import { checkRace } from '../world/world.ts';
import { type Bot, type Computer, createComputer } from './computer.ts';
import { messageOf } from './seat.ts';

/** Options of {@link resumeBot}. */
export interface ResumeOptions {
  /** The match that the bot played. */
  readonly replay: Replay;
  /** Its seat in that match, and in the fork. */
  readonly race: number;
  /** Where the fork starts: the end of a round, as {@link forkCycle} gives. */
  readonly cycle: number;
  /**
   * Called with the reason when the bot does not do what was recorded. It gives the bot that plays
   * instead, from a fresh start. Default: none, and the bot fails.
   */
  readonly fallback?: (reason: string) => Bot | Promise<Bot>;
}

/**
 * The end of the last whole round up to a cycle, which is where a fork should start.
 *
 * No request is served between the two, so the fork still passes through the world of `cycle`, and
 * its rounds end where those of the replay did.
 *
 * @group Replays
 * @throws A `TypeError` if `replay` is not a replay, or a `RangeError` if it has no such cycle.
 * @example
 * ```ts
 * import { miner, raider } from '@bw/bots';
 * import { forkCycle, playMatch } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1 });
 * const { replay } = await playMatch({ terrain, bots: [miner, raider], cycles: 8400 });
 * console.log(forkCycle(replay, 5000)); // 4998
 * ```
 */
export function forkCycle(replay: Replay, cycle: number): number {
  checkCycle(replay, cycle);
  return replay.start.cycle + roundsTo(replay.start, cycle) * ROUND_CYCLES;
}

function bytesOf(request: ComputerRequest | undefined): string {
  const writer = new ByteWriter();
  writeRequest(writer, request);
  return writer.finish().join();
}

/** Runs a bot on the recorded answers and then on `computer`. Resolves with a reason if it differs. */
function resume(
  bot: Bot,
  computer: Computer,
  { replay, race, cycle }: ResumeOptions,
): Promise<string | undefined> {
  const playback = openPlayback(replay, firstBookmark(replay));
  const entries = entriesOf(replay, race);
  let entry = entries.next().value;
  let hasStopped = false;

  return new Promise((resolve, reject) => {
    function differ(when: number, how: string): Promise<ComputerResponse> {
      hasStopped = true;
      resolve(`at cycle ${when} it ${how}`);
      return Promise.resolve(fail('disconnected'));
    }

    function send(asked: ComputerRequest): Promise<ComputerResponse> {
      const due = playback.draft.cycle + ROUND_CYCLES;
      if (entry === undefined && due <= cycle && due < replay.start.cycles)
        return differ(due, 'made a request, and the recorded player had left');
      if (entry === undefined || entry.cycle > cycle) return computer.request(asked);
      const request = parseRequest(asked);
      if (bytesOf(request) !== bytesOf(entry.request)) {
        const [now, then] = [request, entry.request].map((each) => each?.type ?? 'a malformed one');
        const recorded = now === then ? 'other arguments' : then;
        return differ(entry.cycle, `asked for ${now}, and the replay has ${recorded}`);
      }
      playTo(playback, entry.cycle);
      entry = entries.next().value;
      return Promise.resolve(playback.responses[race]);
    }

    function leave(how: string, depart: () => void): void {
      if (hasStopped) return;
      if (entry && entry.cycle <= cycle) differ(entry.cycle, `${how}, and the replay goes on`);
      else depart();
    }

    const resumed = createComputer({
      race,
      send,
      isOver: () => hasStopped || computer.over,
      note({ text, x, y = 0 }): void {
        const isPast = entry !== undefined && entry.cycle <= cycle;
        if (!isPast) computer.note(text, x === undefined ? undefined : { x, y });
      },
      close: () => leave('had left', () => computer.disconnect()),
    });
    new Promise((run) => run(bot(resumed))).then(
      () => leave('had left', () => resolve(undefined)),
      (error) => leave(`had failed (${messageOf(error)})`, () => reject(error)),
    );
  });
}

/**
 * Gives a bot for a fork, which remembers all that it knew on that cycle of a replay.
 *
 * The bot is first run against the answers that its recorded requests got. If it asks for anything
 * else, it fails with a message that names the cycle, unless there is a `fallback`. A fork in which
 * every bot is resumed is the same match. To fork a fork, resume the resumed bot.
 *
 * @group Replays
 * @throws A `TypeError` or `RangeError` that names a bad argument, such as a `cycle` within a round.
 * @example
 * ```ts
 * import { guard, raider } from '@bw/bots';
 * import { playMatch, resumeBot, worldAt } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1 });
 * const { replay } = await playMatch({ terrain, bots: [raider, guard], cycles: 8400 });
 * const bots = [raider, guard].map((bot, race) => resumeBot(bot, { replay, race, cycle: 4200 }));
 * const fork = await playMatch({ world: worldAt(replay, 4200), bots });
 * console.log(fork.replay.hash === replay.hash); // true
 * ```
 */
export function resumeBot(bot: Bot, options: ResumeOptions): Bot {
  checkFunction('bot', bot);
  const { replay, race, cycle, fallback } = checkObject('options', options);
  const roundEnd = forkCycle(replay, cycle);
  if (cycle !== roundEnd)
    throwBadArgument(RangeError, 'cycle', `the end of a round, such as ${roundEnd}`, cycle);
  checkRace(replay.start, race);
  if (fallback !== undefined) checkFunction('fallback', fallback);
  return async (computer) => {
    if (computer.race !== race)
      throw new Error(`it was resumed as player ${race}, and is seated as player ${computer.race}`);
    if (computer.over) return bot(computer);
    const reason = await resume(bot, computer, { replay, race, cycle });
    if (reason === undefined || computer.over) return undefined;
    if (fallback === undefined) throw new Error(`it cannot be resumed: ${reason}`);
    return (await fallback(reason))(computer);
  };
}
