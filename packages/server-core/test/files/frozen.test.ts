// Version 1 of the rules, as the first release played it. When one of these fails, mend the engine.
import * as core from '@bw/server-core';
import { readRound } from '@bw/server-core/internal';
import { ByteReader } from '@private/bytes';
import { describe, expect, test } from 'vitest';
import { scriptedBot } from '../scenarios/scenario.ts';
import { digest, frozenFile, playFrozen } from './frozen.ts';
import { takeApart } from './parts.ts';

function callsByRace(bytes, players) {
  const log = new ByteReader(takeApart(bytes).log);
  const calls = Array.from({ length: players }, () => []);
  while (log.remaining > 0) {
    for (const entry of readRound(log, players)) calls[entry.race].push(entry);
  }
  return calls;
}

describe.each(Object.entries(JSON.parse(frozenFile('index.json'))))('%s', (name, recorded) => {
  const bytes = frozenFile(name);

  test('verifies, with the same events and standings', () => {
    expect(playFrozen(core, bytes)).toEqual({ ...recorded.played, ok: true });
  });

  test('is recorded again with the same contents, and its bots get the same answers', async () => {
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
  });
});
