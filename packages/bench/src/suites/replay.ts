// Real matches between the built-in bots, played again from their replays.
import { BOTS, type BotName } from '@bw/bots';
import { listRobots, playMatch, type Replay, verifyReplay } from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { report } from '../harness/row.ts';
import { compare } from '../harness/timing.ts';
import { runAvr } from '../workloads/avr.ts';

const NAMES: readonly BotName[] = ['champion', 'raider', 'blaster', 'guard', 'miner'];
const PAIRS = NAMES.flatMap((name, i) => NAMES.slice(i + 1).map((other) => [name, other]));
const EIGHTS = [0, 3].map((first) =>
  Array.from({ length: 8 }, (_, race) => NAMES[(first + race) % NAMES.length]),
);
const SAMPLE_CYCLES = 4200;

for (const matches of [PAIRS, EIGHTS]) {
  const replays: Replay[] = [];
  let robotCycles = 0;
  for (const [i, names] of matches.entries()) {
    const { replay } = await playMatch({
      terrain: generateTerrain({ seed: i + 1, players: names.length }),
      bots: names.map((name) => BOTS[name]),
      onRound: ({ cycle, world }) => {
        if (cycle % SAMPLE_CYCLES === 0) robotCycles += SAMPLE_CYCLES * listRobots(world()).length;
      },
    });
    replays.push(replay);
  }
  const verifyAll = (): void => {
    if (!replays.every((replay) => verifyReplay(replay).ok)) throw new Error('a replay disagrees');
  };
  report({
    work: `Robot-cycles of verifyReplay, ${matches.length} matches of ${matches[0].length} built-in bots`,
    beside: 'avr8js instructions',
    ...(await compare(verifyAll, () => runAvr(robotCycles), { rounds: 5 })),
  });
}
