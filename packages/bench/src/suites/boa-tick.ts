import {
  type Boa,
  boaGrid,
  boaMazeOptions,
  createBoa,
  type Direction,
  stepBoa,
  suggestBoaMove,
  updateBoaGrid,
} from '@retro/boa';
import { generateMaze } from '@retro/kafka-maze';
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

/** Chosen beforehand, so that the autopilot is not timed. */
function movesFrom(start: Boa): Direction[] {
  const moves: Direction[] = [];
  for (let boa = start; moves.length < TICKS; boa = stepBoa(boa, moves.at(-1))) {
    if (boa.status !== 'playing') throw new Error('the game ended before the ticks to time');
    moves.push(suggestBoaMove(boa));
  }
  return moves;
}

/** Plays the same ticks again on each call. */
function replayFrom(start: Boa): Work {
  const moves = movesFrom(start);
  return () => moves.reduce(stepBoa, start);
}

function observeFrom(start: Boa): Work {
  const moves = movesFrom(start);
  const grid = boaGrid(start);
  return () => {
    const end = moves.reduce((boa, move) => {
      const next = stepBoa(boa, move);
      updateBoaGrid(grid, boa, next);
      return next;
    }, start);
    return updateBoaGrid(grid, end, start);
  };
}

/** The autopilot's choice in a maze with loops, with the prey 20 cells off each way. */
function huntIn(side: number): Work {
  const maze = generateMaze({ seed: 1, width: side, height: side, braid: 1 });
  const boa = createBoa(boaMazeOptions(maze));
  // Cells with both coordinates odd are always open.
  const hunting = { ...boa, prey: { x: (boa.head.x + 20) | 1, y: (boa.head.y + 20) | 1 } };
  return () => suggestBoaMove(hunting);
}

const short = grownTo(SHORT);
const { ratio, detail } = await compare(replayFrom(short), replayFrom(grownTo(LONG)));
report({
  work: `Time of ${TICKS} ticks of a boa ${LONG} long`,
  beside: `a boa ${SHORT} long`,
  ratio,
  goal: { atMost: 1.2 },
  detail,
});
report({
  work: `Time of ${TICKS} ticks, each observed by updateBoaGrid`,
  beside: 'not observed',
  goal: { atMost: 2 },
  ...(await compare(replayFrom(short), observeFrom(short))),
});
report({
  work: "Time of the autopilot's move in a maze of 1,001 × 1,001",
  beside: 'in 101 × 101, with the prey as near',
  goal: { atMost: 3, aim: 1 },
  ...(await compare(huntIn(101), huntIn(1001))),
});
