import { BOA_JINGLES, boaBody, boaGrid, createBoa, restartBoa, stepBoa } from '@retro/boa';
import { describe, expect, test } from 'vitest';
import { aboutToEat, play, wallsOf } from './helpers.ts';

const count = (grid, number) => grid.filter((cell) => cell === number).length;

describe('the start', () => {
  const boa = createBoa({ seed: 1 });

  test('the arena is 40 × 24, frame included', () => {
    const grid = boaGrid(boa);
    expect([boa.width, boa.height, grid.length]).toEqual([40, 24, 960]);
    grid.forEach((cell, i) => {
      expect(cell === 1).toBe(i < 40 || i >= 920 || i % 40 === 0 || i % 40 === 39);
    });
  });

  test('the boa is 3 long, with its head at (20, 12), facing right, at 8 ticks a second', () => {
    expect(boaBody(boa)).toEqual([20, 19, 18].map((x) => ({ x, y: 12 })));
    expect(boa).toMatchObject({ direction: 'right', score: 0, time: 500, status: 'waiting' });
    expect(boa.rules.ticksPerSecond).toBe(8);
  });

  test('it waits for a direction, and moves on that very tick', () => {
    expect(stepBoa(boa)).toBe(boa);
    expect(stepBoa(boa, 'up')).toMatchObject({
      status: 'playing',
      head: { x: 20, y: 11 },
      time: 499,
      events: [{ type: 'started' }],
    });
  });

  test('then it never stops, and moves one cell a tick', () => {
    expect(boaBody(play(boa, 'u...'))).toEqual([8, 9, 10].map((y) => ({ x: 20, y })));
  });

  test('a turn straight back is ignored, though it starts the game', () => {
    expect(play(boa, 'l')).toMatchObject({ status: 'playing', head: { x: 21, y: 12 } });
    expect(play(boa, 'ud').head).toEqual({ x: 20, y: 10 });
  });

  test('its numbers are options', () => {
    const options = { width: 12, height: 7, startLength: 2, start: { x: 3, y: 1 }, time: 9 };
    const small = createBoa({ ...options, ticksPerSecond: 20 });
    expect(boaBody(small)).toEqual([3, 2].map((x) => ({ x, y: 1 })));
    expect(small).toMatchObject({ width: 12, height: 7, time: 9, rules: { ticksPerSecond: 20 } });
  });
});

describe('crashing', () => {
  test('a wall ends the game, and nothing moves after that', () => {
    const atWall = play(createBoa({ seed: 1 }), 'u..........');
    expect(atWall).toMatchObject({ status: 'playing', head: { x: 20, y: 1 } });
    const lost = stepBoa(atWall);
    expect(lost).toMatchObject({ status: 'lost', events: [{ type: 'lost', cause: 'wall' }] });
    expect(boaBody(lost)).toEqual(boaBody(atWall));
    expect(stepBoa(lost, 'left')).toBe(lost);
  });

  test('so does its own body', () => {
    const lost = play(createBoa({ seed: 1, startLength: 8 }), 'uld');
    expect(lost.events).toEqual([{ type: 'lost', cause: 'body' }]);
  });

  test('the cell that the tail is about to leave is deadly, and the one it has left is not', () => {
    expect(play(createBoa({ seed: 1, startLength: 4 }), 'uld').status).toBe('lost');
    expect(play(createBoa({ seed: 1, startLength: 3 }), 'uld').status).toBe('playing');
  });

  test('losing has its mocking jingle', () => {
    const [event] = play(createBoa({ time: 1 }), 'u').events.slice(-1);
    expect(BOA_JINGLES[event.type].map(([hertz]) => hertz)).toEqual([392, 330, 440, 392, 330]);
  });
});

describe('prey', () => {
  test('gives 10 points and 50 ticks, and another appears', () => {
    const fed = play(aboutToEat(), 'r');
    expect(fed).toMatchObject({ score: 10, time: 549 });
    expect(fed.events).toContainEqual({ type: 'ate', at: { x: 21, y: 12 } });
    expect(count(boaGrid(fed), 3)).toBe(1);
    expect(play(aboutToEat({ preyScore: 7, preyTime: 2 }), 'r')).toMatchObject({
      score: 7,
      time: 501,
    });
  });

  test('makes the boa grow by 5, a cell a tick', () => {
    const lengths = [1, 2, 3, 4, 5, 6].map(
      (ticks) => boaBody(play(aboutToEat(), 'r'.repeat(ticks))).length,
    );
    expect(lengths).toEqual([4, 5, 6, 7, 8, 8]);
  });

  test('sets the growth to come, and does not add to it', () => {
    const again = { ...play(aboutToEat(), 'r'), prey: { x: 22, y: 12 } };
    expect(play(again, '..........').length).toBe(3 + 1 + 5);
  });

  test('appears evenly on the free cells, and on no other', () => {
    const seen = new Map();
    for (let seed = 0; seed < 2100; seed++) {
      const { prey } = createBoa({ seed, width: 10, height: 5 });
      seen.set(`${prey.x},${prey.y}`, (seen.get(`${prey.x},${prey.y}`) ?? 0) + 1);
    }
    expect(seen.size).toBe(8 * 3 - 3);
    for (const taken of ['3,2', '4,2', '5,2']) expect(seen.has(taken)).toBe(false);
    expect(Math.min(...seen.values())).toBeGreaterThan(65);
  });

  test('filling the last free cell wins, even on the last tick', () => {
    const won = play(createBoa({ width: 6, height: 3, time: 1, preyTime: 0 }), 'r');
    expect(won).toMatchObject({ status: 'won', score: 10, length: 4 });
    expect(won.events.at(-1)).toEqual({ type: 'won' });
    expect([...boaGrid(won).subarray(6, 12)]).toEqual([1, 2, 2, 2, 2, 1]);
    expect(stepBoa(won)).toBe(won);
  });
});

describe('time', () => {
  test('at 0 the game is lost', () => {
    const boa = createBoa({ seed: 1, time: 3 });
    expect(play(boa, 'u.').status).toBe('playing');
    expect(play(boa, 'u..')).toMatchObject({ time: 0, events: [{ type: 'lost', cause: 'time' }] });
  });

  test('a prey on the last tick counts first', () => {
    expect(play(aboutToEat({ time: 1 }), 'r')).toMatchObject({ status: 'playing', time: 50 });
  });

  test('can be turned off', () => {
    const boa = play(createBoa({ seed: 1, time: false }), 'uldr'.repeat(200));
    expect(boa).toMatchObject({ status: 'playing', time: false, tick: 800 });
  });
});

describe('the record', () => {
  test('is kept from game to game, and each game has new prey', () => {
    const next = restartBoa(play(aboutToEat(), 'ru'.padEnd(20, '.')));
    expect(next).toMatchObject({ status: 'waiting', score: 0, record: 10, time: 500, length: 3 });
    expect(next.prey).not.toEqual(createBoa({ seed: 1 }).prey);
    expect(count(boaGrid(next), 2)).toBe(3);
  });

  test('is announced once, when it is beaten', () => {
    let boa = createBoa({ seed: 1, record: 10 });
    const announced = [21, 22, 23].map((x) => {
      boa = stepBoa({ ...boa, prey: { x, y: 12 } }, 'right');
      return [boa.record, boa.events.some(({ type }) => type === 'record')];
    });
    expect(announced).toEqual([
      [10, false],
      [20, true],
      [30, false],
    ]);
  });
});

test('the grid shows 0 empty, 1 wall, 2 boa and 3 prey, or the numbers asked for', () => {
  const boa = createBoa({ walls: wallsOf('#....#.') });
  expect([...boaGrid(boa)]).toEqual([1, 2, 2, 2, 3, 1, 0]);
  expect([...boaGrid(boa, { boa: 8, prey: 9 })]).toEqual([1, 8, 8, 8, 9, 1, 0]);
});

describe('in a maze', () => {
  const preyOver = (options) =>
    new Set(
      Array.from({ length: 300 }, (_, seed) => createBoa({ ...options, seed }).prey).map(
        ({ x, y }) => `${x},${y}`,
      ),
    );

  test('the grid sets the size, and outside it is wall', () => {
    const boa = createBoa({ width: 30, time: false, walls: wallsOf('......', '......', '......') });
    expect([boa.width, boa.height]).toEqual([6, 3]);
    for (const moves of ['r..', 'u.', 'd.', 'ul...']) {
      expect(play(boa, moves.slice(0, -1)).status).toBe('playing');
      expect(play(boa, moves).events).toEqual([{ type: 'lost', cause: 'wall' }]);
    }
  });

  test('the boa starts on the free row of 4 nearest the centre', () => {
    const walls = wallsOf('....#####', '#########', '###...###', '####....#', '#########');
    expect(boaBody(createBoa({ walls }))).toEqual([6, 5, 4].map((x) => ({ x, y: 3 })));
  });

  test('with no such row, it throws', () => {
    expect(() => createBoa({ walls: wallsOf('#...', '...#') })).toThrow(
      /walls must .* 4 open cells in a row/,
    );
  });

  test('prey appears only where the boa can reach', () => {
    expect(preyOver({ walls: wallsOf('..#.....#.') })).toEqual(new Set(['6,0', '7,0']));
  });

  test('prey can be kept out of dead ends, unless there is nothing else', () => {
    const walls = wallsOf('##...##', '.....##', '####...');
    expect(preyOver({ walls })).toContain('6,2');
    expect(preyOver({ walls, preyInDeadEnds: false })).toEqual(
      new Set(['2,0', '3,0', '4,0', '4,1']),
    );
    expect(preyOver({ walls: wallsOf('....'), preyInDeadEnds: false })).toEqual(new Set(['3,0']));
  });

  test('the walls given are copied', () => {
    const walls = wallsOf('.....');
    const boa = createBoa({ walls });
    walls.cells.fill(1);
    expect(count(boaGrid(restartBoa(boa)), 1)).toBe(0);
  });
});
