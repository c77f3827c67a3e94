import { connect, runBot } from '@bw/net';
import { verifyReplay } from '@bw/server-core';
import { afterEach, expect, test, vi } from 'vitest';
import { createPace } from '../src/server/real-time.ts';
import { idle, startServer } from './support.ts';

afterEach(() => void vi.useRealTimers());

/** When each round is played, on a false clock, if each takes the time that `work` says. */
async function timesOfRounds(speed: number, first: number, work: number[]) {
  vi.useFakeTimers();
  const pace = createPace(Promise.resolve(), { speed });
  const start = performance.now();
  const times = [];
  for (const [round, ms] of work.entries()) {
    const due = pace(first + 42 * (round + 1));
    await vi.runAllTimersAsync();
    await due;
    times.push(Math.round(performance.now() - start));
    vi.advanceTimersByTime(ms);
  }
  return times;
}

test('rounds are 100 ms apart, whatever they cost, in a fork too', async () => {
  const times = await timesOfRounds(1, 84_000, Array(600).fill(37));
  for (const [round, time] of times.entries())
    expect(Math.abs(time - 100 * (round + 1))).toBeLessThanOrEqual(1);
});

test('a multiple shortens them, and a late round is made up for', async () => {
  const times = await timesOfRounds(4, 0, [0, 60, 0, 0, 0, 0]);
  expect(times.map((time) => Math.round(time / 5) * 5)).toEqual([25, 50, 110, 110, 125, 150]);
});

test('a server that was suspended goes on at its usual pace', async () => {
  const times = await timesOfRounds(1, 0, [60_000, 0, 0]);
  expect(times.map((time) => Math.round(time / 100))).toEqual([1, 602, 603]);
});

test('a match starts when all have come, and then waits for nobody', async () => {
  const rounds: number[] = [];
  const { port, result } = await startServer({
    ...{ realTime: 20, thinkMs: undefined },
    onRound: ({ cycle }) => void rounds.push(cycle),
  });
  const silent = await connect({ port });
  await new Promise((resolve) => setTimeout(resolve, 50));
  expect(rounds).toEqual([]);
  await runBot(idle, { port });
  const { world, outcomes, replay } = await result;
  expect(world.cycle).toBe(4200);
  expect(outcomes).toMatchObject([{ status: 'played', cycle: 0 }, { status: 'played' }]);
  expect(verifyReplay(replay).ok).toBe(true);
  expect([(await silent.closed).reason, silent.over]).toEqual(['match-over', true]);
});
