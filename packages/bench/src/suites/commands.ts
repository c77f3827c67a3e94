// How long `bw` takes, start to end, beside the first release.

import { FIRST_RELEASE } from '../../../release/src/first-release.ts';
import { formatDuration } from '../harness/format.ts';
import { report } from '../harness/row.ts';
import { compare, timeAlone } from '../harness/timing.ts';
import { BW, RELEASED_BW, runNode } from '../workloads/commands.ts';

const beside = `release ${FIRST_RELEASE}`;

function race(line: string, rounds: number): ReturnType<typeof compare> {
  const [today, released] = [BW, RELEASED_BW].map((bw) => () => runNode([bw, ...line.split(' ')]));
  return compare(today, released, { rounds });
}

const nodeMs = await timeAlone(() => runNode(['--eval', '0']), { rounds: 21 });
for (const line of ['--version', 'play idle idle --cycles 1']) {
  const { firstMs, secondMs, detail } = await race(line, 21);
  report({
    work: `bw ${line}: time beyond Node's start`,
    beside,
    ratio: (firstMs - nodeMs) / (secondMs - nodeMs),
    goal: { atMost: 0.5 },
    detail: `${detail}, less ${formatDuration(nodeMs)}`,
  });
}

const { ratio, detail } = await race('tournament raider blaster guard', 3);
report({
  work: 'bw tournament raider blaster guard: 60 matches',
  beside,
  ratio,
  goal: { atLeast: 1.5, aim: 3 },
  detail,
});
