import { checkInteger, checkState, throwBadArgument } from '@private/checks';
import type { WorldEvent } from '../events.ts';
import { ROUND_CYCLES } from '../rules.ts';
import { hashWorld } from '../saved/hash.ts';
import type { World } from '../world/world.ts';
import { type Bookmark, bookmark, firstBookmark, openPlayback, playTo } from './playback.ts';
import { checkReplay, type Replay, roundsTo } from './replay.ts';
import { checkCycle } from './world-at.ts';

/** About how many states a whole replay leaves in a seeker: a jump plays at most one gap. */
const BOOKMARKS = 400;

/** Not part of the API. */
export interface SeekerStore {
  readonly here: Bookmark;
  /** By cycle. */
  readonly bookmarks: readonly Bookmark[];
}

/** A position in a replay, with the states kept on the way so that later jumps are quick. */
export interface Seeker {
  readonly replay: Replay;
  /** The world at the present position. */
  readonly world: World;
  /** The furthest cycle played so far. A jump up to it is quick, and one past it plays the rest. */
  readonly reached: number;
  /** Every event up to `reached`, in order. */
  readonly events: readonly WorldEvent[];
  /** @internal */
  readonly internal: SeekerStore;
}

function checkSeeker(seeker: Seeker): Seeker {
  return checkState('seeker', seeker, 'bookmarks', 'a seeker from createSeeker');
}

/**
 * Stands at the start of a replay, ready for many jumps.
 *
 * @group Replays
 * @throws A `TypeError` if `replay` is not a replay.
 * @example
 * ```ts
 * import { miner, raider } from '@bw/bots';
 * import { createSeeker, listRobots, playMatch, seek } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1 });
 * const { replay } = await playMatch({ terrain, bots: [miner, raider], cycles: 8400 });
 * let seeker = seek(createSeeker(replay), replay.lastCycle); // one pass
 * seeker = seek(seeker, 5000); // quick from now on
 * console.log(listRobots(seeker.world).length);
 * ```
 */
export function createSeeker(replay: Replay): Seeker {
  const here = firstBookmark(checkReplay(replay));
  return {
    replay,
    world: here.world,
    reached: here.world.cycle,
    events: [],
    internal: { here, bookmarks: [here] },
  };
}

/** The latest kept state that is not past a cycle. */
function nearestBookmark({ internal: { here, bookmarks } }: Seeker, cycle: number): Bookmark {
  const kept = bookmarks.findLast(({ world }) => world.cycle <= cycle) as Bookmark;
  return here.world.cycle <= cycle && here.world.cycle > kept.world.cycle ? here : kept;
}

/**
 * Moves to any cycle of the replay, forward or back.
 *
 * Its world is that of {@link worldAt}.
 *
 * @group Replays
 * @throws A `TypeError` if `seeker` is not a seeker, or a `RangeError` if the replay has no such cycle.
 * @example
 * ```ts
 * import { createSeeker, playMatch, seek } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1, players: 1 });
 * const { replay } = await playMatch({ terrain, bots: [() => {}], cycles: 420 });
 * console.log(seek(createSeeker(replay), 100).world.cycle); // 100
 * ```
 */
export function seek(seeker: Seeker, cycle: number): Seeker {
  const { replay, reached, internal } = checkSeeker(seeker);
  const from = nearestBookmark(seeker, checkCycle(replay, cycle));
  if (from.world.cycle === cycle)
    return { ...seeker, world: from.world, internal: { ...internal, here: from } };

  const news: WorldEvent[] = [];
  const playback = openPlayback(replay, from, (event) => {
    if (event.cycle > reached) news.push(event);
  });
  const gap = ROUND_CYCLES * Math.ceil((roundsTo(replay.start, replay.lastCycle) + 1) / BOOKMARKS);
  const bookmarks = [...internal.bookmarks];
  // A replay that grows widens the gap, so the next state is never due before `reached`.
  const due = Math.max(reached + 1, bookmarks[bookmarks.length - 1].world.cycle + gap);
  for (let next = due; next <= cycle && !playback.draft.over; next += gap) {
    playTo(playback, next);
    bookmarks.push(bookmark(playback));
  }
  playTo(playback, cycle);
  const here = bookmark(playback);
  const events = news.length > 0 ? seeker.events.concat(news) : seeker.events;
  return {
    replay,
    world: here.world,
    reached: Math.max(reached, cycle),
    events,
    internal: { here, bookmarks },
  };
}

/**
 * Moves like {@link seek}, but plays at most `limit` cycles from the nearest kept state.
 *
 * Calling it again goes on from there, so a page can spread a long jump over many frames.
 *
 * @group Replays
 * @throws A `TypeError` if `seeker` is not a seeker, or a `RangeError` if the replay has no such cycle.
 * @example
 * ```ts
 * import { miner, raider } from '@bw/bots';
 * import { createSeeker, playMatch, seekTowards } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1 });
 * const { replay } = await playMatch({ terrain, bots: [miner, raider], cycles: 8400 });
 * let seeker = createSeeker(replay);
 * while (seeker.world.cycle !== 8000) seeker = seekTowards(seeker, 8000, 1000);
 * ```
 */
export function seekTowards(seeker: Seeker, cycle: number, limit: number): Seeker {
  const { world } = nearestBookmark(checkSeeker(seeker), checkCycle(seeker.replay, cycle));
  const furthest = world.cycle + checkInteger('limit', limit, 1);
  return seek(seeker, world.over ? cycle : Math.min(cycle, furthest));
}

/**
 * Goes on with a longer recording of the same match, as when following one live.
 *
 * @group Replays
 * @throws A `RangeError` if `longer` does not continue the seeker's replay.
 * @example
 * ```ts
 * import { createSeeker, extendSeeker, playMatch, type Seeker, seek } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1, players: 1 });
 * let seeker: Seeker | undefined;
 * await playMatch({
 *   terrain,
 *   bots: [() => {}],
 *   cycles: 420,
 *   onRound({ cycle, replay }) {
 *     seeker = seek(seeker ? extendSeeker(seeker, replay()) : createSeeker(replay()), cycle);
 *   },
 * });
 * console.log(seeker?.world.cycle); // 420
 * ```
 */
export function extendSeeker(seeker: Seeker, longer: Replay): Seeker {
  const { start, lastCycle, internal } = checkSeeker(seeker).replay;
  const { log } = checkReplay(longer).internal;
  const continues =
    longer.lastCycle >= lastCycle && internal.log.every((byte, i) => byte === log[i]);
  if (!continues || hashWorld(longer.start) !== hashWorld(start)) {
    throwBadArgument(RangeError, 'longer', "a replay that continues the seeker's", longer);
  }
  return { ...seeker, replay: longer };
}
