import { distanceMap } from '@retro/kafka-maze';
import { createKafka, KAFKA_JINGLES, kafkaActionForKey, stepKafka } from '@retro/kafka-maze/game';
import { describe, expect, test } from 'vitest';
import { play, scene, typesOf } from './helpers.ts';

const CORRIDOR = ['#######', '#@....E', '#######'];

describe('a new maze', () => {
  test.each([
    {},
    { wallChance: 1, width: 15, height: 15 },
    { wallChance: 0, width: 40, height: 24, enemyColumn: 30 },
  ])('has six teleporters within reach, and fifteen enemies well to the right (%j)', (options) => {
    for (let seed = 0; seed < 40; seed++) {
      const { maze, player, enemies, teleporters, status } = createKafka({ seed, ...options });
      const cellOf = ({ x, y }) => y * maze.width + x;
      const distances = distanceMap(maze);
      expect([maze.width, maze.height]).toEqual([options.width ?? 39, options.height ?? 23]);
      expect([player, player.x, status]).toEqual([maze.start, 1, 'playing']);
      expect([teleporters.length, enemies.length]).toEqual([6, 15]);
      expect(new Set([player, maze.exit, ...teleporters, ...enemies].map(cellOf)).size).toBe(23);
      expect(
        teleporters.every((t) => t.marked && t.x % 2 && t.y % 2 && distances[cellOf(t)] > 0),
      ).toBe(true);
      expect(
        enemies.every((e) => e.x >= (options.enemyColumn ?? 8) && !maze.cells[cellOf(e)]),
      ).toBe(true);
    }
  });
});

describe('moving', () => {
  test('A, Z, K, L, R, D and the arrows are the keys, in either case', () => {
    const actions = ['up', 'down', 'left', 'right', 'renounce', 'destroy'];
    expect([...'azklrd'].map(kafkaActionForKey)).toEqual(actions);
    expect([...'AZKLRD'].map(kafkaActionForKey)).toEqual(actions);
    expect(['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'].map(kafkaActionForKey)).toEqual(
      actions.slice(0, 4),
    );
    expect(['q', 'constructor'].map(kafkaActionForKey)).toEqual([undefined, undefined]);
  });

  test('a move into a wall or an enemy changes nothing, and takes no turn', () => {
    const kafka = scene(['#######', '#@a..bE', '#.#####', '#######']);
    expect(stepKafka(kafka, 'up')).toBe(kafka);
    expect(stepKafka(kafka, 'right')).toBe(kafka);
    expect(stepKafka(kafka, 'down').events).toEqual([
      { type: 'moved', from: { x: 1, y: 1 }, to: { x: 1, y: 2 } },
    ]);
  });
});

describe('teleporters', () => {
  const kafka = scene(['#########', '#6@1#3#4#', '###.#####', '#5###.2.E', '#########']);

  test('n leads to n + 1, loses its mark, and arriving triggers nothing', () => {
    const after = play(kafka, 'r');
    expect(after.player).toEqual({ x: 6, y: 3 });
    expect(after.teleporters.map(({ marked }) => marked)).toEqual([
      false,
      true,
      true,
      true,
      true,
      true,
    ]);
    expect(after.events[1]).toEqual({
      type: 'teleported',
      from: { x: 3, y: 1 },
      to: { x: 6, y: 3 },
    });
  });

  test('6 leads to 1', () => {
    expect(play(kafka, 'l').player).toEqual({ x: 3, y: 1 });
  });

  test('one with no mark still works', () => {
    const pair = scene(['#########', '#@1.#.2.E', '#########']);
    expect(play(pair, 'rlr').player).toEqual({ x: 2, y: 1 });
    expect(play(pair, 'rlrlr')).toMatchObject({
      player: { x: 6, y: 1 },
      teleporters: [{ marked: false }, { marked: false }],
    });
  });
});

describe('enemies', () => {
  test('step toward the player after each turn, diagonals included, even between two walls', () => {
    const kafka = scene(['#########', '#@.....aE', '#....#..#', '#...#b..#', '#########']);
    expect(play(kafka, 'r').enemies).toEqual([
      { x: 6, y: 1 },
      { x: 4, y: 2 },
    ]);
  });

  test('stay when that one cell is a wall, though another way is open', () => {
    const kafka = scene(['#######', '#@..#aE', '#.....#', '#######']);
    expect(play(kafka, 'r').enemies).toEqual(kafka.enemies);
  });

  test('move in order, and never share a cell', () => {
    const columns = (row) =>
      play(scene(['########', row, '########']), 'r').enemies.map(({ x }) => x);
    expect(columns('#@...abE')).toEqual([4, 5]);
    expect(columns('#@...baE')).toEqual([6, 4]);
  });

  test.each([
    ['a teleporter', '#@..1a2E'],
    ['the exit', '#@..Ea.#'],
    ['the player', '#@.a...E'],
  ])('never step on %s', (_, row) => {
    const kafka = scene(['########', row, '########']);
    expect(play(kafka, 'r')).toMatchObject({ enemies: kafka.enemies, status: 'playing' });
  });

  test('trap a player who has no move left, and then only R or D helps', () => {
    const trapped = play(scene(['#######', '#.@a..E', '#######']), 'l');
    expect([trapped.status, typesOf(trapped)]).toEqual(['trapped', ['moved', 'trapped']]);
    expect(play(trapped, 'udlr')).toBe(trapped);
    expect(play(trapped, 'R').status).toBe('playing');
    expect(play(trapped, 'D').status).toBe('playing');
  });
});

describe('points', () => {
  test('each new column gives 1, once', () => {
    expect(play(scene(CORRIDOR), 'rrllrr').score).toBe(2);
    expect(play(scene(CORRIDOR, { columnPoints: 3 }), 'rr').score).toBe(6);
  });

  test('by teleporter too', () => {
    expect(play(scene(['#########', '#@1.#.2.E', '#########']), 'r').score).toBe(5);
  });

  test('the exit gives 100 and a new maze, whose columns count afresh', () => {
    const next = play(scene(CORRIDOR, { wallChance: 0 }), 'rrrrr');
    expect(next).toMatchObject({ score: 105, mazeNumber: 2, player: { x: 1, y: 11 } });
    expect(next.events[1]).toEqual({ type: 'exited', points: 100 });
    expect(next.enemies).toEqual(play(scene(CORRIDOR, { wallChance: 0 }), 'R').enemies);
    expect(play(next, 'r').score).toBe(106);
    expect(play(scene(CORRIDOR, { exitPoints: 7 }), 'rrrrr').score).toBe(12);
  });

  test("renouncing brings a new maze, and costs 50 and this maze's column points", () => {
    const next = play(scene(CORRIDOR, { score: 200 }), 'rrrR');
    expect(next).toMatchObject({
      score: 150,
      mazeNumber: 2,
      events: [{ type: 'renounced', points: -53 }],
    });
    expect(play(next, 'R').score).toBe(100);
    expect(play(next, 'R').maze).not.toEqual(next.maze);
    expect(
      play(scene(CORRIDOR, { score: 200, renounceCost: 5, columnPoints: 2 }), 'rrR').score,
    ).toBe(195);
  });

  test('the score never goes below 0', () => {
    expect(play(scene(CORRIDOR, { score: 20 }), 'R').score).toBe(0);
  });

  test('the player is free at 1,000, by a column or by an exit, and the game is over', () => {
    expect(play(scene(CORRIDOR, { score: 998 }), 'r').status).toBe('playing');
    const free = play(scene(CORRIDOR, { score: 998 }), 'rr');
    expect([free.status, free.score, typesOf(free)]).toEqual(['free', 1000, ['moved', 'free']]);
    expect(play(free, 'rRD')).toBe(free);
    expect(play(scene(CORRIDOR, { score: 900 }), 'rrrrr')).toMatchObject({
      status: 'free',
      mazeNumber: 1,
    });
  });
});

describe('destroying', () => {
  const rows = ['#########', '#.###...#', '#.#@a..bE', '#.###...#', '#########'];
  const opened = (before) =>
    [...play(before, 'D').maze.cells.keys()].filter(
      (i) => before.maze.cells[i] !== play(before, 'D').maze.cells[i],
    );

  test('clears the four cells beside the player, takes a turn, and halves the score', () => {
    expect(opened(scene(rows))).toEqual([1 * 9 + 3, 2 * 9 + 2, 3 * 9 + 3]);
    expect(play(scene(rows, { score: 101 }), 'D')).toMatchObject({
      score: 50,
      enemies: [{ x: 6, y: 2 }],
      events: [{ type: 'destroyed', points: -51 }],
    });
    expect(play(scene(rows, { score: 101, destroyDivisor: 10 }), 'D').score).toBe(10);
  });

  test('spares the border, even a doubled one', () => {
    expect(opened(scene(['#####', '#@#.E', '#####']))).toEqual([7]);
    expect(opened(scene(['######', '#...E.', '#...##', '#..@##', '######', '######']))).toEqual([]);
  });
});

test('every event has a tune', () => {
  const games = [
    play(scene(['######', '#@1.2E', '######']), 'r'),
    play(scene(CORRIDOR, { score: 900 }), 'rrrrr'),
    play(scene(['#######', '#.@a..E', '#######']), 'l'),
    play(scene(CORRIDOR), 'R'),
    play(scene(CORRIDOR), 'D'),
  ];
  expect(new Set(games.flatMap(typesOf))).toEqual(new Set(Object.keys(KAFKA_JINGLES)));
});
