// One small, sound value of each kind that a public function takes.

import { programBot } from '@bw/bots';
import { addBreakpoint, debugProgram } from '@bw/debugger';
import { assemble } from '@bw/r42-asm';
import { createCpu } from '@bw/r42-vm';
import { createSeeker, createWorld, playMatch } from '@bw/server-core';
import { createTerrain, generateTerrain } from '@bw/terrain';
import { createBoa } from '@retro/boa';
import { generateMaze } from '@retro/kafka-maze';
import { createKafka } from '@retro/kafka-maze/game';
import { createRng } from '@retro/rng';

export const rng = createRng(1);
export const maze = generateMaze({ width: 9, height: 9 });
export const kafka = createKafka({ width: 25, height: 9, enemyColumn: 11 });
export const boa = createBoa();
export const cpu = createCpu();
export const { object } = assemble('start: nop 1\n  jnz 1, start\n');
export const blank = createTerrain({ width: 128, height: 128 });
export const terrain = generateTerrain({ seed: 1, style: 'flat', width: 256 });
export const world = createWorld({ terrain, cycles: 84 });
export const { session } = addBreakpoint(debugProgram(object, { cycles: 84 }), 0);

const drafts = [];
generateMaze({ width: 9, height: 9, algorithm: (made) => drafts.push(made) });
export const [draft] = drafts;

const computers = [];
export const { replay } = await playMatch({
  terrain,
  cycles: 840,
  timings: { factory: 1 },
  bots: [programBot(object, { robots: 1 }), (given) => computers.push(given)],
});
/** Its match is over. */
export const [computer] = computers;
export const seeker = createSeeker(replay);

export const signal = new AbortController().signal;
export const container = { append() {} };

/** Made by a library and never by hand, so they are replaced whole and not field by field. */
export const STATES = new Set([
  ...[rng, kafka, boa, cpu, object, blank, terrain, world, session],
  ...[draft, computer, replay, seeker, container],
]);
