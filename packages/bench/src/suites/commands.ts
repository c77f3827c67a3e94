// How long `bw` takes, start to end, beside the first release.

import { FIRST_RELEASE } from '../../../release/src/first-release.ts';
import { formatDuration } from '../harness/format.ts';
import { report } from '../harness/row.ts';
import { compare, median } from '../harness/timing.ts';
import { BW, RELEASED_BW, runNode } from '../workloads/commands.ts';

const START_ROUNDS = 31;
const beside = `release ${FIRST_RELEASE}`;

/** The median time of each command. They take turns, so that a drifting machine weighs on all alike. */
async function timeInTurn(commands: readonly string[][]): Promise<number[]> {
  const times = commands.map((): number[] => []);
  for (let round = 0; round < START_ROUNDS; round++) {
    for (const [index, args] of commands.entries()) {
      const began = performance.now();
      await runNode(args);
      times[index].push(performance.now() - began);
    }
  }
  return times.map(median);
}

const bothRunning = (line: string): string[][] =>
  [BW, RELEASED_BW].map((bw) => [bw, ...line.split(' ')]);

for (const line of ['--version', 'play idle idle --cycles 1']) {
  const [todayMs, releasedMs, nodeMs] = await timeInTurn([...bothRunning(line), ['--eval', '0']]);
  report({
    work: `bw ${line}: time beyond Node's start`,
    beside,
    ratio: (todayMs - nodeMs) / (releasedMs - nodeMs),
    goal: { atMost: 0.5 },
    detail: `${formatDuration(todayMs)} and ${formatDuration(releasedMs)}, less ${formatDuration(nodeMs)}`,
  });
}

const [today, released] = bothRunning('tournament raider blaster guard').map(
  (args) => () => runNode(args),
);
const { ratio, detail } = await compare(today, released, { rounds: 3 });
report({
  work: 'bw tournament raider blaster guard: 60 matches',
  beside,
  ratio,
  goal: { atLeast: 1.5, aim: 3 },
  detail,
});
