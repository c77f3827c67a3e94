// The calls that every release must keep, written as a user would. `npm run typecheck` covers this file.
import { assemble, decodeObject, disassemble, encodeObject, link } from '@bw/r42-asm';
import { createCpu, readMemory, run, runUntilIo, writeMemory } from '@bw/r42-vm';
import {
  advance,
  applyRequest,
  type Bot,
  createWorld,
  decodeReplay,
  decodeWorld,
  encodeReplay,
  encodeWorld,
  hashWorld,
  Item,
  listRobots,
  playMatch,
  standings,
  worldAt,
} from '@bw/server-core';
import {
  addSite,
  castRay,
  createTerrain,
  decodeTerrain,
  encodeTerrain,
  fillRect,
  generateTerrain,
  Material,
  materialAt,
  terrainFromGrid,
} from '@bw/terrain';
import { terrainFromPng, terrainToPng } from '@bw/terrain/png';
import { boaBody, boaGrid, createBoa, stepBoa } from '@retro/boa';
import {
  backtracker,
  eller,
  endlessWindow,
  generateMaze,
  kruskal,
  mazeToSvg,
  mazeToText,
  prim,
  solveMaze,
  wilson,
} from '@retro/kafka-maze';
import { createKafka, stepKafka } from '@retro/kafka-maze/game';
import { createRng, nextInt, splitRng } from '@retro/rng';
import { assert, expect, test } from 'vitest';

const POINT = { x: expect.any(Number), y: expect.any(Number) };

test('a generator is drawn from, stored and split', () => {
  const [die, rng] = nextInt(createRng('any seed'), 1, 6);
  expect([1, 2, 3, 4, 5, 6]).toContain(die);
  expect(JSON.parse(JSON.stringify(rng))).toEqual(rng);
  const [forMaze, forGame] = splitRng(rng);
  expect(generateMaze({ seed: forMaze })).not.toEqual(generateMaze({ seed: forGame }));
  expect(createRng(1)).toEqual(createRng('1'));
});

test('a maze is made, solved and drawn', () => {
  const maze = generateMaze({ width: 39, height: 23, seed: 1 });
  expect(maze).toEqual({
    width: 39,
    height: 23,
    cells: expect.any(Uint8Array),
    start: POINT,
    exit: POINT,
  });
  const path = solveMaze(maze);
  expect([path?.[0], path?.at(-1)]).toEqual([maze.start, maze.exit]);
  expect(solveMaze(generateMaze({ seed: 1, wallChance: 1, solvable: false }))).toBeUndefined();
  expect(mazeToText(maze).split('\n')).toHaveLength(23);
  expect(mazeToSvg(maze)).toMatch(/^<svg /);

  const shaped = generateMaze({ width: 40, seed: 1, braid: 1, wrap: true, mask: (_x, y) => y < 4 });
  expect(shaped.cells.indexOf(0)).toBeGreaterThanOrEqual(4 * 40);
  for (const algorithm of [backtracker, eller, kruskal, prim, wilson]) {
    expect(solveMaze(generateMaze({ width: 101, height: 101, seed: 1, algorithm }))).toBeDefined();
  }
  const view = endlessWindow({ seed: 1, x: -500, y: 1e9, width: 80, height: 25 });
  expect(view).toEqual({ width: 80, height: 25, cells: expect.any(Uint8Array) });
});

test('Kafka is played a turn at a time', () => {
  let kafka = createKafka({ seed: 1 });
  kafka = stepKafka(kafka, 'right');
  expect(kafka).toMatchObject({ player: POINT, score: expect.any(Number), status: 'playing' });
  expect(kafka.enemies[0]).toEqual(POINT);
  expect(kafka.teleporters[0]).toEqual({ ...POINT, marked: true });
  expect(stepKafka(kafka, 'renounce').maze).not.toEqual(kafka.maze);
  expect(stepKafka(kafka, 'destroy').events[0].type).toBe('destroyed');
  expect(createKafka({ seed: 1, answers: [0, 2, 0, 0] }).verdict).toBe('acquitted');
});

test('Le Boa is played a tick at a time', () => {
  let boa = createBoa({ seed: 1 });
  expect(boa.status).toBe('waiting');
  boa = stepBoa(boa, 'up');
  expect(boa).toMatchObject({ prey: POINT, score: 0, time: 499, status: 'playing' });
  expect(boaBody(stepBoa(boa))[0]).toEqual({ x: 20, y: 10 });
  expect(boaGrid(boa)).toHaveLength(40 * 24);
  expect(createBoa({ seed: 1, width: 12, height: 8, time: false }).time).toBe(false);
  expect(boaGrid(createBoa({ seed: 1, walls: generateMaze({ seed: 1 }) }))).toHaveLength(39 * 23);
});

test('a program is assembled, saved, linked and run', () => {
  const source = '.include "dig.i"\nloop: move FAST, (0xfe01)\njnz 1, loop';
  const result = assemble(source, { file: 'miner.s', includes: { 'dig.i': 'FAST = 42' } });
  assert(result.ok);
  expect(decodeObject(encodeObject(result.object))).toEqual({ ok: true, object: result.object });
  const words = link(result.object, 0);
  expect(assemble(disassemble(words)).object?.words).toEqual(words);
  expect(assemble('mvoe 1, (2)', { file: 'miner.s' })).toMatchObject({
    ok: false,
    diagnostics: [
      {
        file: 'miner.s',
        line: 1,
        column: 1,
        code: 'unknown-instruction',
        message: expect.any(String),
      },
    ],
  });

  let cpu = writeMemory(createCpu({ sticks: 4 }), 0, words);
  expect(runUntilIo(cpu, 1000).accesses).toEqual([{ kind: 'write', address: 0xfe01, value: 42 }]);
  cpu = run(cpu, 1000);
  expect(readMemory(cpu, 0xfe00, 10)).toEqual(Uint16Array.of(0, 42, 0, 0, 0, 0, 0, 0, 0, 0));
  expect(readMemory(writeMemory(cpu, 0xff01, [7]), 0xff01, 1)[0]).toBe(7);
});

test('a map is painted, generated and saved', () => {
  let terrain = createTerrain({ width: 512, height: 128 });
  terrain = fillRect(terrain, { x: 0, y: 100, width: 512, height: 28 }, Material.Adamantite);
  terrain = addSite(terrain, { x: 20, y: 47 });
  expect(terrain).toMatchObject({ width: 512, height: 128, sites: [{ x: 20, y: 47 }] });
  expect(materialAt(terrain, -1, 100)).toBe(Material.Adamantite);
  expect(castRay(terrain, { x: 10, y: 90, angle: 270, range: 100 })?.step).toBe(10);
  expect(decodeTerrain(encodeTerrain(terrain))).toEqual({ ok: true, terrain });
  expect(terrainFromPng(terrainToPng(terrain))).toEqual({ ok: true, terrain });

  terrain = generateTerrain({ seed: 1, players: 2 });
  expect(terrain.sites).toHaveLength(2);
  expect(generateTerrain({ seed: 1, style: 'flat', width: 256, height: 96 }).width).toBe(256);
  expect(generateTerrain()).toEqual(generateTerrain({ seed: 0 }));
  expect(terrainFromGrid(generateMaze({ seed: 1 }), { players: 2 }).sites).toHaveLength(2);
});

test('a world advances and serves requests', () => {
  const terrain = generateTerrain({ seed: 1, players: 2 });
  let world = createWorld({ terrain });
  world = advance(world, 42);
  const { world: next, response } = applyRequest(world, 0, { type: 'orderItem', item: Item.Robot });
  expect(response).toEqual({ ok: true });
  expect(next).toMatchObject({ cycle: 42, terrain, over: false });
  expect(hashWorld(next)).not.toBe(hashWorld(world));

  world = advance(next, 1000);
  expect(listRobots(world)).toEqual([{ race: 0, id: 0, ...POINT, health: 97 }]);
  const robot = 0;
  world = applyRequest(world, 0, {
    type: 'writeRobotMemory',
    robot,
    address: 9,
    words: [5],
    pc: 0,
  }).world;
  const read = applyRequest(world, 0, {
    type: 'readRobotMemory',
    robot,
    address: 9,
    count: 1,
  }).response;
  expect(read.ok && read.words[0]).toBe(5);
  expect(applyRequest(world, 0, { type: 'giveToRobot', robot, item: Item.Stun }).response.ok).toBe(
    true,
  );
  expect(
    applyRequest(world, 1, { type: 'takeFromRobot', robot, item: Item.Stun }).response,
  ).toEqual({ ok: false, reason: 'no-such-robot' });
  // @ts-expect-error: the types refuse it too
  expect(applyRequest(world, 0, { type: 'dance' }).response.ok).toBe(false);
  expect(applyRequest(world, 0, { type: 'readGameInfo' }).response).toStrictEqual({
    ...{
      ok: true,
      date: 1042,
      health: 420,
      energy: 4103,
      itemBuilt: Item.None,
      lastRobotId: 0,
      sos: undefined,
    },
    ...{
      race: 0,
      players: 2,
      cycles: 420_000,
      width: 1024,
      height: 336,
      orders: [],
      stock: expect.any(Array),
    },
  });
  expect(standings(world)[0]).toEqual({
    race: 0,
    rank: 1,
    soleSurvivor: false,
    computersDestroyed: 0,
    computerDamage: 0,
    robotsDestroyed: 0,
    robots: 1,
    robotHealth: 97,
  });
  expect(decodeWorld(encodeWorld(world)).world?.cycle).toBe(1042);
  expect(advance(createWorld({ terrain, cycles: 10, timings: { dig: 1 } }), 42).over).toBe(true);
});

test('a match is played, saved, and played on from the middle', async () => {
  const terrain = generateTerrain({ seed: 1, players: 2 });
  const bot: Bot = async (computer) => {
    await computer.orderItem(Item.Robot);
    while (!computer.over) await computer.readGameInfo();
  };
  const match = await playMatch({ terrain, bots: [bot, bot] });
  expect(match.standings).toEqual(standings(match.world));

  const { replay } = decodeReplay(encodeReplay(match.replay));
  assert(replay);
  const whatIf = await playMatch({ world: worldAt(replay, 84_000), bots: [bot, bot] });
  expect([whatIf.replay.start.cycle, whatIf.world.cycle]).toEqual([84_000, 420_000]);
  expect(decodeReplay(Uint8Array.of(1, 2, 3))).toMatchObject({ ok: false, reason: 'wrong-format' });
});
