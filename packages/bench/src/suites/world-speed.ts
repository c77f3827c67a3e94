import { advance, type Bot, Io, listRobots, playMatch, Rules, type World } from '@bw/server-core';
import { retainedBytes, workingBytes } from '../harness/memory.ts';
import { report } from '../harness/row.ts';
import { reportScaling } from '../harness/scaling.ts';
import { compare } from '../harness/timing.ts';
import { runAvr } from '../workloads/avr.ts';
import { FEELER, POLLING_TUNNELLER, PROCESSOR_PROGRAMS, TUNNELLER } from '../workloads/programs.ts';
import { shaftSinkers, tunnellers } from '../workloads/worlds.ts';

/** Twenty seconds of play: a tunneller crosses about two rooms and two walls. */
const CYCLES = 20 * Rules.CyclesPerSecond;

/** One world weighs less than the heap's own drift, so several are weighed together. */
const KEPT = 10;

const inquisitive: Bot = async (computer) => {
  while (!computer.over) {
    await computer.readGameInfo();
    if (!computer.over) await computer.readRobotMemory(0, Io.X, 2);
  }
};

/** Robots that got stuck would be cheap, and flatter the figures. */
function demandProgress(world: World): void {
  const lastQuarter = advance(world, 0.75 * CYCLES);
  const before = listRobots(lastQuarter);
  const after = listRobots(advance(lastQuarter, 0.25 * CYCLES));
  const stuck = after.filter(({ x }, i) => x === before[i].x).length;
  if (stuck > 0) throw new Error(`${stuck} robots have stopped before the end of the run`);
}

function playOn(world: World): Promise<unknown> {
  return playMatch({
    world,
    cycles: world.cycle + CYCLES,
    bots: new Array(world.players).fill(inquisitive),
  });
}

for (const robots of [32, 64]) {
  const world = tunnellers(robots, TUNNELLER);
  const polling = tunnellers(robots, POLLING_TUNNELLER);
  for (const [how, each] of Object.entries({
    'waiting with nop': world,
    'polling without a pause': polling,
  })) {
    demandProgress(each);
    report({
      work: `Robot-cycles, ${robots} robots that roll, look and dig, ${how}`,
      beside: 'avr8js instructions',
      ...(await compare(
        () => advance(each, CYCLES),
        () => runAvr(robots * CYCLES),
      )),
    });
  }
  report({
    work: `Time of playMatch, ${robots} robots, 8 bots that ask every round`,
    beside: 'one advance',
    goal: { atMost: 1.5, aim: 1.1 },
    ...(await compare(
      () => advance(world, CYCLES),
      () => playOn(world),
    )),
  });
}

// What lockstep and I/O cost before anything in the world has moved.
for (const [what, source] of Object.entries({
  'only compute': PROCESSOR_PROGRAMS.arithmetic,
  'only look and feel': FEELER,
})) {
  const world = tunnellers(64, source);
  report({
    work: `Robot-cycles, 64 robots that ${what}`,
    beside: 'avr8js instructions',
    ...(await compare(
      () => advance(world, CYCLES),
      () => runAvr(64 * CYCLES),
    )),
  });
}

const busy = shaftSinkers();

// Far enough apart, and for a short enough time, that each robot has the same work in both.
const [few, many] = [8, 80].map((robots) => tunnellers(robots, TUNNELLER));
await reportScaling(
  '80 robots',
  () => advance(few, CYCLES / 4),
  () => advance(many, CYCLES / 4),
  { memory: workingBytes },
);
await reportScaling(
  '84,000 cycles',
  () => advance(busy, CYCLES),
  () => advance(busy, 10 * CYCLES),
  {
    memory: async (make) => (await retainedBytes(() => Array.from({ length: KEPT }, make))) / KEPT,
  },
);
