import { ByteReader } from '@private/bytes';
import { runTo } from '../cycle.ts';
import type { WorldListener } from '../events.ts';
import { serveRequest } from '../requests/serve.ts';
import type { ComputerResponse } from '../requests/types.ts';
import { ROUND_CYCLES } from '../rules.ts';
import type { Draft } from '../world/draft.ts';
import { openWorld, sealWorld } from '../world/open.ts';
import type { World } from '../world/world.ts';
import { readRound } from './log.ts';
import { type Replay, roundsTo } from './replay.ts';

/** A point of a replay from which it can be played on. */
export interface Bookmark {
  readonly world: World;
  /** Where the next round starts in the log. */
  readonly offset: number;
}

/** A replay being played on one draft. */
export interface Playback {
  readonly replay: Replay;
  readonly draft: Draft;
  readonly log: ByteReader;
  /** The latest answer to each player, in order. */
  readonly responses: ComputerResponse[];
  /** The first cycle on which a request fared otherwise than it did in the match. */
  disagreement: number | undefined;
}

export function firstBookmark(replay: Replay): Bookmark {
  return { world: replay.start, offset: 0 };
}

export function openPlayback(replay: Replay, from: Bookmark, listener?: WorldListener): Playback {
  return {
    replay,
    draft: openWorld(from.world, listener),
    log: new ByteReader(replay.internal.log, from.offset),
    responses: [],
    disagreement: undefined,
  };
}

export function bookmark({ draft, log }: Playback): Bookmark {
  return { world: sealWorld(draft), offset: log.offset };
}

/** Plays up to a cycle, with the requests served on it, or to the end of the replay. */
export function playTo(playback: Playback, cycle: number): void {
  const { replay, draft, log, responses } = playback;
  const { start } = replay;
  const last = Math.min(cycle, replay.lastCycle);
  while (draft.cycle < last && !draft.over) {
    const roundEnd = start.cycle + (roundsTo(start, draft.cycle) + 1) * ROUND_CYCLES;
    runTo(draft, Math.min(roundEnd, last));
    if (draft.cycle < roundEnd) return;
    for (const { race, request, ok } of readRound(log, start.players)) {
      responses[race] = serveRequest(draft, race, request);
      if (responses[race].ok !== ok) playback.disagreement ??= draft.cycle;
    }
  }
}
