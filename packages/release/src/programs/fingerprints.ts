// Runs on every engine, so it uses nothing but the language and the packages.
import { BOT_PROGRAMS, BOTS, type BotName } from '@bw/bots';
import { disassemble, encodeObject, link } from '@bw/r42-asm';
import {
  decodeReplay,
  encodeReplay,
  hashWorld,
  playMatch,
  verifyReplay,
  type World,
} from '@bw/server-core';
import {
  encodeTerrain,
  generateTerrain,
  gridSizeFor,
  TERRAIN_STYLES,
  terrainFromGrid,
} from '@bw/terrain';
import { drawWorld } from '@bw/viewer';
import { createBoa } from '@retro/boa';
import {
  endlessWindow,
  generateCave,
  generateDungeon,
  generateMaze,
  MAZE_ALGORITHMS,
  mazeDifficulty,
  mazeToSvg,
  placeEnds,
  solveMaze,
} from '@retro/kafka-maze';
import { createKafka } from '@retro/kafka-maze/game';
import { carveLayout, hexLayout, layoutToSvg, polarLayout } from '@retro/kafka-maze/layouts';
import { createRng, nextFloat, nextInt, type Seed, shuffle, splitRng } from '@retro/rng';
import { digest } from './digest.ts';
import { playBoa, playKafka } from './games.ts';

export type Fingerprints = Record<string, string>;

const SEEDS = [1, Number.MIN_SAFE_INTEGER, 'Le Procès 🪲'];
const MATCH_CYCLES = 60_000;

function ofSeed(seed: Seed): Record<string, unknown> {
  const [first, second] = splitRng(createRng(seed));
  const walls = generateMaze({ seed, braid: 1 });
  const ofAlgorithms = Object.entries(MAZE_ALGORITHMS).map(([name, algorithm]) => {
    const options = { seed, algorithm };
    const plain = generateMaze(options);
    const looped = generateMaze({ ...options, width: 40, braid: 0.3, wrap: true });
    return [name, [plain, looped, solveMaze(plain), mazeToSvg(plain)]];
  });
  return {
    draws: [
      nextFloat(first),
      nextInt(second, 0, 2 ** 50),
      shuffle(first, Object.keys(MAZE_ALGORITHMS)),
    ],
    ...Object.fromEntries(ofAlgorithms),
    endless: endlessWindow({ seed, x: -500, y: 1e9, width: 80, height: 25 }),
    dungeon: generateDungeon({ seed, width: 61, height: 41 }),
    cave: generateCave({ seed, width: 61, height: 41 }),
    difficulty: [mazeDifficulty(walls), placeEnds(walls, 'longest')],
    layouts: [polarLayout({ rings: 9 }), hexLayout({ columns: 9, rows: 7 })].map((layout) =>
      layoutToSvg(carveLayout(layout, { seed }), { solution: true }),
    ),
    kafka: playKafka(createKafka({ seed }), 60),
    boa: playBoa(createBoa({ seed }), 300),
    'boa in a maze': playBoa(createBoa({ seed, walls }), 100),
  };
}

function ofMaps(): Record<string, unknown> {
  const ofStyles = TERRAIN_STYLES.map((style, index) => [
    style,
    encodeTerrain(generateTerrain({ seed: SEEDS[index % SEEDS.length], style })),
  ]);
  const grid = generateMaze({ ...gridSizeFor({ players: 2 }), seed: 1, wrap: true, pockets: true });
  return { ...Object.fromEntries(ofStyles), grid: encodeTerrain(terrainFromGrid(grid)) };
}

function ofPrograms(): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(BOT_PROGRAMS).map(([file, object]) => {
      const words = link(object, 0x100);
      return [file, [words, disassemble(words), digest(encodeObject(object))]];
    }),
  );
}

async function ofMatch(names: readonly BotName[]): Promise<string> {
  const terrain = generateTerrain({ seed: 1, players: names.length, style: 'flat' });
  const bots = names.map((name) => BOTS[name]);
  const { world, replay } = await playMatch({ terrain, bots, cycles: MATCH_CYCLES });
  return `${hashWorld(world)} ${digest(encodeReplay(replay))}`;
}

function verified(file: Uint8Array): World {
  const decoded = decodeReplay(file);
  const result = decoded.ok ? verifyReplay(decoded.replay) : decoded;
  if (!result.ok) throw new Error(result.message);
  return result.world;
}

/** What one set of seeds gives, by name. */
export async function fingerprints(goldenReplay: readonly number[]): Promise<Fingerprints> {
  const prints: Fingerprints = {};
  function add(group: string, results: Record<string, unknown>): void {
    for (const [name, result] of Object.entries(results))
      prints[`${group}: ${name}`] = digest(result);
  }
  for (const seed of SEEDS) add(`seed ${seed}`, ofSeed(seed));
  add('map', ofMaps());
  add('program', ofPrograms());
  prints['first match'] = await ofMatch(['raider', 'blaster', 'guard']);
  prints['second match'] = await ofMatch(['champion', 'miner']);
  const world = verified(Uint8Array.from(goldenReplay));
  prints['golden replay'] = hashWorld(world);
  prints.picture = digest(new Uint8Array(drawWorld(world).data));
  return prints;
}
