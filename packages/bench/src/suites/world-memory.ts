import { type Bot, playMatch, Rules, type World } from '@bw/server-core';
import { formatBytes } from '../harness/format.ts';
import { retainedBytes } from '../harness/memory.ts';
import { report } from '../harness/row.ts';
import { shaftSinkers } from '../workloads/worlds.ts';

const STATES = 1000;
const COPIES = 20;

async function keepEveryRound(world: World, bots: readonly Bot[]): Promise<World[]> {
  const states: World[] = [];
  const cycles = world.cycle + STATES * Rules.RoundCycles;
  await playMatch({
    world,
    bots,
    cycles,
    onRound: (progress) => void states.push(progress.world()),
  });
  if (states.length !== STATES) throw new Error(`the match ended after ${states.length} rounds`);
  return states;
}

async function reportKeptStates(name: string, world: World, bots: readonly Bot[]): Promise<void> {
  const kept = (await retainedBytes(() => keepEveryRound(world, bots))) / STATES;
  const copy =
    (await retainedBytes(() => Array.from({ length: COPIES }, () => structuredClone(world)))) /
    COPIES;
  report({
    work: `Memory of 1,000 kept states, ${name}`,
    beside: '1,000 full copies',
    ratio: kept / copy,
    goal: { atMost: 0.05 },
    detail: `${formatBytes(kept)} and ${formatBytes(copy)} a state`,
  });
}

await reportKeptStates(
  '64 robots that all dig',
  shaftSinkers(),
  new Array(8).fill(() => {}),
);
