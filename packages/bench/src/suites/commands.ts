// How long `bw` takes to start, beside Node alone.

import { formatDuration } from '../harness/format.ts';
import { report } from '../harness/row.ts';
import { median } from '../harness/timing.ts';
import { BW, runNode } from '../workloads/commands.ts';

const ROUNDS = 31;

/** The median time of each command. They take turns, so that a drifting machine weighs on all alike. */
async function timeInTurn(commands: readonly string[][]): Promise<number[]> {
  const times = commands.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, args] of commands.entries()) {
      const began = performance.now();
      await runNode(args);
      times[index].push(performance.now() - began);
    }
  }
  return times.map(median);
}

for (const line of ['--version', 'play idle idle --cycles 1']) {
  const [bwMs, nodeMs] = await timeInTurn([
    [BW, ...line.split(' ')],
    ['--eval', '0'],
  ]);
  report({
    work: `bw ${line}: time`,
    beside: 'a Node that does nothing',
    ratio: bwMs / nodeMs,
    detail: `${formatDuration(bwMs)} and ${formatDuration(nodeMs)}`,
  });
}
