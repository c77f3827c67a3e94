import { type Boa, createBoa, type Direction, stepBoa, suggestBoaMove } from '@retro/boa';
import { report } from '../harness/row.ts';
import { compare, type Work } from '../harness/timing.ts';

const TICKS = 200;
const SHORT = 8;
const LONG = 600;

function grownTo(length: number): Boa {
  let boa = createBoa({ seed: 1, time: false });
  while (boa.length < length) boa = stepBoa(boa, suggestBoaMove(boa));
  return boa;
}

/** Plays the same ticks again on each call. The autopilot chose them beforehand, and is not timed. */
function replayFrom(start: Boa): Work {
  const moves: Direction[] = [];
  for (let boa = start; moves.length < TICKS; boa = stepBoa(boa, moves.at(-1))) {
    if (boa.status !== 'playing') throw new Error('the game ended before the ticks to time');
    moves.push(suggestBoaMove(boa));
  }
  return () => moves.reduce(stepBoa, start);
}

const { ratio, detail } = await compare(replayFrom(grownTo(SHORT)), replayFrom(grownTo(LONG)));
report({
  work: `Time of ${TICKS} ticks of a boa ${LONG} long`,
  beside: `a boa ${SHORT} long`,
  ratio,
  goal: { atMost: 1.2 },
  detail,
});
