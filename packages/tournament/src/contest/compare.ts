import { type BotSource, filesOf, locateBot, snapshotBot } from '@bw/launch/internal';
import { Rules } from '@bw/server-core';
import { checkInteger, checkList } from '@private/checks';
import { judgeComparison, type Verdict } from '../comparison.ts';
import { TournamentLimits } from '../limits.ts';
import { duelsOf, type Fixture } from '../matches.ts';
import { checkPath, checkPlayOptions, isTrusted, type PlayOptions } from '../options.ts';
import { generateMap, mapSeed, USUAL_RECIPE } from '../play/maps.ts';
import { openSession, type Player, type Session } from '../play/session.ts';
import { scheduleMatches } from '../schedule.ts';
import { nameBots } from './names.ts';

/** Options of {@link compareBots}. Bots are named as on the command line. */
export interface ComparisonOptions extends PlayOptions {
  readonly newBot: string;
  readonly oldBot: string;
  /** The rivals that each version meets. Default: the two meet each other. */
  readonly against?: readonly string[];
  /** The most maps to play. Default: 100. */
  readonly maps?: number;
}

/** What each version scored on one map, from both seats. A win is 1 point and a draw is half. */
export interface ComparedMap {
  /** From 1. */
  readonly map: number;
  /** What `bw play --seed` needs for it. */
  readonly seed: string;
  readonly newPoints: number;
  readonly oldPoints: number;
}

/** What {@link compareBots} gives. */
export interface Comparison extends Verdict {
  /** Of the new version, the old one and the rivals, in that order. */
  readonly names: readonly string[];
  /** Those that the verdict rests on. */
  readonly maps: readonly ComparedMap[];
}

const USUAL_MAPS = 100;
const [NEW, OLD] = [0, 1];

const judge = (maps: readonly ComparedMap[]): Verdict =>
  judgeComparison(maps.map(({ newPoints, oldPoints }) => newPoints - oldPoints));

async function enter(
  sources: readonly BotSource[],
  session: Session,
  options: PlayOptions,
): Promise<Player[]> {
  const around = {
    trusted: isTrusted(options),
    entrants: filesOf(sources),
    onDiagnostics: options.onNotice,
  };
  const players: Player[] = [];
  for (const { name, source } of nameBots(sources, []))
    players.push({ name, bot: await snapshotBot(source, around) });
  const faults = await session.tryOut(players);
  const broken = players.find((player) => faults.has(player));
  if (broken) throw new Error(`${broken.name} cannot play: ${faults.get(broken)}`);
  return players;
}

/** Maps are judged in their order, so that the number of workers cannot change where it stops. */
async function playMaps(
  players: readonly Player[],
  session: Session,
  options: ComparisonOptions,
): Promise<ComparedMap[]> {
  const { maps = USUAL_MAPS, cycles = Rules.DefaultCycles, onProgress, onNotice } = options;
  const { seed = USUAL_RECIPE.seed, style = USUAL_RECIPE.style, width, height } = options;
  const seedOf = (map: number): string => mapSeed(String(seed), map);
  // An impossible size is refused here, before any match.
  await generateMap({ seed: seedOf(1), style, width, height }, 2);
  const rivals = [...players.keys()].slice(2);
  const groups = rivals.flatMap((rival) => [NEW, OLD].map((version) => [version, rival]));
  const tasks = scheduleMatches({
    entrants: players.length,
    maps,
    groups: rivals.length > 0 ? groups : undefined,
  });
  const scores = Array.from({ length: maps }, () => ({
    left: tasks.length / maps,
    points: players.map(() => 0),
  }));
  const judged: ComparedMap[] = [];
  const failing = new Set<number>();
  const known = new AbortController();
  if (session.signal.aborted) return judged;

  onProgress?.({ played: 0, total: tasks.length });
  await session.run<Fixture>({
    tasks,
    signal: AbortSignal.any([session.signal, known.signal]),
    jobOf: ({ map, seats }) =>
      session.jobOf(
        seats.map((place) => players[place]),
        { map: { seed: seedOf(map), style, width, height }, cycles, keepsReplay: false },
      ),
    onResult: ({ map, seats }, { standings, outcomes }) => {
      for (const [race, { status, message }] of outcomes.entries()) {
        if (status !== 'failed' || failing.has(seats[race])) continue;
        failing.add(seats[race]);
        onNotice?.(`${players[seats[race]].name} failed on map ${map}: ${message}`);
      }
      const [{ first, second, score }] = duelsOf({ map, seats, standings });
      scores[map - 1].points[first] += score;
      scores[map - 1].points[second] += 1 - score;
      scores[map - 1].left--;
      while (!known.signal.aborted && scores[judged.length]?.left === 0) {
        const [newPoints, oldPoints] = scores[judged.length].points;
        const next = judged.length + 1;
        judged.push({ map: next, seed: seedOf(next), newPoints, oldPoints });
        if (judge(judged).better !== 'undecided') known.abort();
      }
      onProgress?.({ played: (judged.length * tasks.length) / maps, total: tasks.length });
    },
  });
  return judged;
}

/**
 * Plays two versions of a bot on the same maps, until it is 95% sure which is better.
 *
 * @throws A `RangeError` or a `TypeError` for a wrong option, and an `Error` if a bot cannot play.
 * @example
 * ```ts
 * import { compareBots } from '@bw/tournament/node';
 *
 * const { better, maps } = await compareBots({ newBot: 'raider', oldBot: 'idle', cycles: 4200 });
 * console.log(`${better} is better, after ${maps.length} maps`);
 * ```
 * @group Comparing two versions
 */
export async function compareBots(options: ComparisonOptions): Promise<Comparison> {
  checkPlayOptions(options);
  const { newBot, oldBot, against = [] } = options;
  checkPath('newBot', newBot);
  checkPath('oldBot', oldBot);
  checkList('against', against, checkPath);
  if (options.maps !== undefined) checkInteger('maps', options.maps, 1, TournamentLimits.MaxMaps);
  const sources = [newBot, oldBot, ...against].map(locateBot);
  const session = await openSession(options, sources);
  try {
    const players = await enter(sources, session, options);
    const maps = await playMaps(players, session, options);
    return { ...judge(maps), names: players.map(({ name }) => name), maps };
  } finally {
    await session.close();
  }
}
