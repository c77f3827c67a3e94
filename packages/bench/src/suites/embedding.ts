// What other people's apps do in a loop: each call should cost what it touches, and no more.

import { BOTS } from '@bw/bots';
import { type Cpu, createCpu, Io, Memory, runUntilIo, writeMemory } from '@bw/r42-vm';
import {
  advance,
  applyRequest,
  type ComputerRequest,
  inspectWorld,
  listRobots,
  playMatch,
  playRound,
  Rules,
  type World,
} from '@bw/server-core';
import {
  changedRects,
  createTerrain,
  digDisc,
  fillRect,
  generateTerrain,
  Material,
  type Terrain,
} from '@bw/terrain';
import { report } from '../harness/row.ts';
import { compare, type Work } from '../harness/timing.ts';

/** A processor with all its RAM in use, which copies a sensor to a control for ever. */
function stopping(sticks: number): Work {
  const full = writeMemory(
    createCpu({ sticks }),
    0,
    new Uint16Array(sticks * Memory.PageWords).fill(7),
  );
  let cpu: Cpu = writeMemory(full, 0, [0x0302, Io.X, Io.SPEED, 0x020a, 1, 0]);
  return () => {
    ({ cpu } = runUntilIo(cpu, 1000));
  };
}

report({
  work: 'Time of a stop of runUntilIo, with 254 sticks',
  beside: 'with 1 stick',
  goal: { atMost: 2, aim: 1 },
  ...(await compare(stopping(1), stopping(Memory.MaxSticks))),
});

const RADIUS = 30;
const CENTRE = 32;

function solid(side: number): Terrain {
  const size = { width: side, height: side };
  return fillRect(createTerrain(size), { x: 0, y: 0, ...size }, Material.Metal);
}

function crater(terrain: Terrain): Work {
  return () =>
    changedRects(terrain, digDisc(terrain, { x: CENTRE, y: CENTRE, radius: RADIUS }).terrain);
}

function craterByRows(terrain: Terrain): Work {
  return () => {
    let dug = terrain;
    for (let dy = -RADIUS; dy <= RADIUS; dy++) {
      const reach = Math.floor(Math.sqrt(RADIUS * RADIUS - dy * dy));
      const row = { x: CENTRE - reach, y: CENTRE + dy, width: 2 * reach + 1, height: 1 };
      dug = fillRect(dug, row, Material.Empty);
    }
    return dug;
  };
}

const large = solid(1024);
report({
  work: `Time of a crater of radius ${RADIUS} and its rectangles, in 1,024 × 1,024`,
  beside: 'in 64 × 64',
  goal: { atMost: 1.5, aim: 1 },
  ...(await compare(crater(solid(64)), crater(large))),
});
report({
  work: `Speed of that crater by digDisc`,
  beside: 'a fillRect for each row',
  ...(await compare(crater(large), craterByRows(large))),
});

const ROUNDS = 100;
const REQUESTS: readonly ComputerRequest[] = [
  { type: 'readGameInfo' },
  { type: 'readRobotMemory', robot: 0, address: Io.X, count: 2 },
];

/** The first world of a real match that has four robots. */
const worlds: World[] = [];
await playMatch({
  terrain: generateTerrain({ seed: 5 }),
  bots: [BOTS.raider, BOTS.miner],
  cycles: 21_000,
  onRound: ({ world }) => void worlds.push(world()),
});
const four = worlds.find((world) => listRobots(world).length === 4) as World;

function stepping(step: (world: World) => World): Work {
  return () => {
    let world = four;
    for (let round = 0; round < ROUNDS; round++) world = step(world);
  };
}

const byRounds = stepping((world) => playRound(world, REQUESTS).world);
const byCalls = stepping((world) =>
  REQUESTS.reduce(
    (next, request, race) => applyRequest(next, race, request).world,
    advance(world, Rules.RoundCycles),
  ),
);
report({
  work: 'Speed of playRound with two requests, four robots',
  beside: 'a short advance and two applyRequest',
  ...(await compare(byRounds, byCalls)),
});
report({
  work: 'Time of that playRound',
  beside: 'a round within one long advance',
  ...(await compare(() => advance(four, ROUNDS * Rules.RoundCycles), byRounds)),
});
report({
  work: 'Time of inspectWorld, four robots',
  beside: 'that playRound',
  goal: { atMost: 1 },
  ...(await compare(
    () => playRound(four, REQUESTS),
    () => inspectWorld(four),
  )),
});
