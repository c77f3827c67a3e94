// A replay keeps only whether a request succeeded, so its requests are made again to check the answers.
import * as core from '@bw/server-core';
import { readRound } from '@bw/server-core/internal';
import { ByteReader } from '@private/bytes';
import { expect, test } from 'vitest';
import { scriptedBot } from '../scenarios/scenario.ts';
import { digest, GOLDEN_REPLAYS, goldenReplay } from './golden-replays.ts';
import { takeApart } from './parts.ts';

function callsByRace(bytes, players) {
  const log = new ByteReader(takeApart(bytes).log);
  const calls = Array.from({ length: players }, () => []);
  while (log.remaining > 0) {
    for (const entry of readRound(log, players)) calls[entry.race].push(entry);
  }
  return calls;
}

test.each(GOLDEN_REPLAYS)(
  '%s is recorded again, and its bots get the same answers',
  async (name, recorded) => {
    const bytes = goldenReplay(name);
    const { start, lastCycle } = core.decodeReplay(bytes).replay;
    const answers = Array.from({ length: start.players }, () => []);
    const stop = new AbortController();
    const { replay } = await core.playMatch({
      world: start,
      bots: callsByRace(bytes, start.players).map((calls, i) => scriptedBot(calls, answers[i])),
      signal: stop.signal,
      onRound: ({ cycle }) => cycle >= lastCycle && stop.abort(),
    });
    expect(Buffer.from(replay.internal.log).equals(takeApart(bytes).log)).toBe(true);
    expect(replay.hash).toBe(recorded.played.hash);
    expect(digest(answers)).toBe(recorded.answers);
  },
);
