import {
  BoaCell,
  boaCellAt,
  boaGrid,
  boaMazeOptions,
  createBoa,
  restartBoa,
  stepBoa,
  suggestBoaMove,
  updateBoaGrid,
} from '@retro/boa';
import { generateDungeon, generateMaze, placeEnds } from '@retro/kafka-maze';
import { expect, test } from 'vitest';

const maze = generateMaze({ seed: 1, width: 51, height: 31, braid: 1 });

test.each([
  ['an arena that fills up', { width: 8, height: 6, time: false }],
  ['a maze', boaMazeOptions(maze)],
])('a grid that is kept up to date in %s equals a new one, forwards and back', (_, options) => {
  const states = [createBoa(options)];
  for (let boa = states[0]; states.length < 150; states.push(boa)) {
    boa = stepBoa(boa, suggestBoaMove(boa));
  }
  states.push(restartBoa(states.at(-1)), states[70], structuredClone(states[3]));
  const grid = boaGrid(states[0]);
  states.reduce((before, after) => {
    expect(updateBoaGrid(grid, before, after).join('')).toBe(boaGrid(after).join(''));
    return after;
  });
  for (const boa of [states[70], states[149]]) {
    const cells = grid.map((_, i) => boaCellAt(boa, i % boa.width, Math.floor(i / boa.width)));
    expect(cells).toEqual(boaGrid(boa));
  }
});

test('all that is outside the arena is wall', () => {
  const boa = createBoa({ walls: { width: 5, height: 2, cells: new Uint8Array(10) } });
  expect([boaCellAt(boa, -1, 1), boaCellAt(boa, 5, 0)]).toEqual([BoaCell.Wall, BoaCell.Wall]);
});

test('sizes that differ are refused', () => {
  const [boa, small] = [createBoa(), createBoa({ width: 9 })];
  expect(() => updateBoaGrid(boaGrid(boa), boa, small)).toThrow(/^after must be a game of 40 × 24/);
  expect(() => updateBoaGrid(boaGrid(small), boa, boa)).toThrow(/^grid.length must be 40 × 24/);
});

test('the exit of a maze is walled up, in a copy', () => {
  const { x, y } = maze.exit;
  const boa = createBoa(boaMazeOptions(maze));
  expect([boaCellAt(boa, x, y), maze.cells[y * maze.width + x]]).toEqual([BoaCell.Wall, 0]);
  expect(boa.rules.preyInDeadEnds).toBe(false);
});

test('only ends that are gaps in the border are walled up', () => {
  const dungeon = generateDungeon({ seed: 117 });
  expect(boaMazeOptions(dungeon).walls.cells).toEqual(dungeon.cells);
  const gaps = placeEnds(maze, 'top-bottom');
  const boa = createBoa(boaMazeOptions(gaps));
  for (const { x, y } of [gaps.start, gaps.exit]) expect(boaCellAt(boa, x, y)).toBe(BoaCell.Wall);
});

test('the boa never starts facing into a dead end of a dungeon', () => {
  const survives = (boa, ticks) =>
    ticks === 0 ||
    ['right', 'up', 'down', 'left'].some((turn) => {
      const next = stepBoa(boa, turn);
      const turned = next !== boa && next.direction === turn;
      return turned && next.status === 'playing' && survives(next, ticks - 1);
    });
  for (let seed = 0; seed < 200; seed++) {
    const dungeon = generateDungeon({ seed, deadEnds: seed % 2 ? undefined : 1 });
    expect(survives(createBoa(boaMazeOptions(dungeon)), 40), `seed ${seed}`).toBe(true);
  }
});
