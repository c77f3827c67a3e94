import { runBot } from '@bw/net';
import { encodeReplay, playMatch } from '@bw/server-core';
import { expect, test } from 'vitest';
import { strategy } from './strategy.ts';
import { arena, startServer } from './support.ts';

test('eight clients play a full match at once', async () => {
  const match = { terrain: arena(8), cycles: 420_000 };
  const bots = Array(8).fill(strategy);
  const { port, result } = await startServer(match);
  await Promise.all(bots.map((bot) => runBot(bot, { port })));
  const remote = await result;
  const local = await playMatch({ ...match, bots });
  expect(remote.world.cycle).toBe(420_000);
  expect(remote.outcomes.map(({ status }) => status)).toEqual(Array(8).fill('played'));
  expect([remote.outcomes, remote.standings]).toEqual([local.outcomes, local.standings]);
  expect(Buffer.compare(encodeReplay(remote.replay), encodeReplay(local.replay))).toBe(0);
}, 600_000);
