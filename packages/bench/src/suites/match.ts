import { BOTS, type BotName } from '@bw/bots';
import { createSeeker, type MatchResult, playMatch, Rules, seek } from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { formatDuration } from '../harness/format.ts';
import { report } from '../harness/row.ts';
import { timeAlone } from '../harness/timing.ts';

const JUMPS = 200;
const terrain = generateTerrain({ seed: 1, players: 2 });

function play(pair: readonly BotName[]): Promise<MatchResult> {
  return playMatch({ terrain, bots: pair.map((name) => BOTS[name]) });
}

const names = Object.keys(BOTS) as BotName[];
const timed: { pair: BotName[]; match: MatchResult; ms: number; ratio: number }[] = [];
for (const pair of names.flatMap((name, i) => names.slice(i).map((other) => [name, other]))) {
  const match = await play(pair);
  const ms = await timeAlone(() => play(pair), { rounds: 3, warmUpMs: 0 });
  timed.push({ pair, match, ms, ratio: (1000 * match.world.cycle) / Rules.CyclesPerSecond / ms });
}
timed.sort((a, b) => a.ratio - b.ratio);

for (const [which, { pair, match, ms, ratio }] of Object.entries({
  slowest: timed[0],
  median: timed[timed.length >> 1],
})) {
  report({
    work: `Default match, the ${which} of ${timed.length} pairs (${pair.join(', ')})`,
    beside: 'real time',
    ratio,
    goal: { atLeast: 1000 },
    detail: `${formatDuration(ms)} for ${match.world.cycle.toLocaleString('en')} cycles`,
  });
}

const { pair, match } =
  timed.find(({ match }) => match.world.cycle === Rules.DefaultCycles) ?? timed[0];
const { replay } = match;
const passMs = await timeAlone(() => seek(createSeeker(replay), replay.lastCycle));
const seeker = seek(createSeeker(replay), replay.lastCycle);
let slowestMs = 0;
for (let jump = 0; jump < JUMPS; jump++) {
  // A prime stride lands all over the gaps between the states that the seeker keeps.
  const cycle = (jump * 104_729) % replay.lastCycle;
  slowestMs = Math.max(
    slowestMs,
    await timeAlone(() => seek(seeker, cycle), { sampleMs: 0, warmUpMs: 0 }),
  );
}
report({
  work: `Time of the slowest of ${JUMPS} seeks (${pair.join(', ')})`,
  beside: 'the first pass',
  ratio: slowestMs / passMs,
  goal: { atMost: 0.02 },
  detail: `${formatDuration(slowestMs)} and ${formatDuration(passMs)}`,
});
