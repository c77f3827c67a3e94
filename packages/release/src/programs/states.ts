import { BOT_PROGRAMS, raider } from '@bw/bots';
import { debugProgram, type Session, step, stepBack } from '@bw/debugger';
import { encodeObject, link, type R42Object } from '@bw/r42-asm';
import { type Cpu, createCpu, readMemory, run, writeMemory } from '@bw/r42-vm';
import * as core from '@bw/server-core';
import { encodeTerrain, fillRect, generateTerrain, Material, type Terrain } from '@bw/terrain';
import { terrainToPng } from '@bw/terrain/png';
import { drawWorld } from '@bw/viewer';
import { type Boa, createBoa } from '@retro/boa';
import { generateMaze, type Maze, solveMaze } from '@retro/kafka-maze';
import { createKafka, type Kafka } from '@retro/kafka-maze/game';
import { createRng, nextFloat, nextInt, type Rng } from '@retro/rng';
import { digest } from './digest.ts';
import { playBoa, playKafka } from './games.ts';

interface States {
  readonly rng: Rng;
  readonly maze: Maze;
  readonly kafka: Kafka;
  readonly boa: Boa;
  readonly object: R42Object;
  readonly cpu: Cpu;
  readonly terrain: Terrain;
  readonly world: core.World;
  readonly replay: core.Replay;
  readonly seeker: core.Seeker;
  readonly session: Session;
}

const PROGRAM = BOT_PROGRAMS['raider.s'];

function runningCpu(): Cpu {
  return run(writeMemory(createCpu({ sticks: 8 }), 0, link(PROGRAM, 0)), 100);
}

/** A state of every kind, each in the middle of its life. */
export async function begin(): Promise<States> {
  const terrain = generateTerrain({ seed: 1, style: 'flat' });
  const { world, replay } = await core.playMatch({
    terrain,
    bots: [raider, raider],
    cycles: 42_000,
  });
  return {
    rng: nextFloat(createRng(1))[1],
    maze: generateMaze({ seed: 1 }),
    kafka: playKafka(createKafka({ seed: 1 }), 5),
    boa: playBoa(createBoa({ seed: 1 }), 50),
    object: PROGRAM,
    cpu: runningCpu(),
    terrain: world.terrain,
    world: core.worldAt(replay, 33_600),
    replay,
    seeker: core.createSeeker(replay),
    session: step(step(debugProgram(PROGRAM))),
  };
}

/** Goes on from each state, and sums up where it leads. */
export function finish(states: States): Record<string, string> {
  const world = core.advance(states.world, 4200);
  const terrain = fillRect(
    states.terrain,
    { x: 5, y: 5, width: 9, height: 9 },
    Material.Adamantite,
  );
  const results = {
    rng: nextInt(states.rng, 0, 1e9),
    maze: solveMaze(states.maze),
    kafka: playKafka(states.kafka, 5),
    boa: playBoa(states.boa, 50),
    object: encodeObject(states.object),
    cpu: readMemory(run(states.cpu, 1000), 0, 2048),
    terrain: encodeTerrain(terrain),
    png: terrainToPng(terrain),
    world: core.hashWorld(world),
    picture: new Uint8Array(drawWorld(states.world).data),
    replay: core.hashWorld(core.verifyReplay(states.replay).world),
    seeker: core.hashWorld(core.seek(states.seeker, 30_000).world),
    session: core.hashWorld(step(stepBack(states.session)).world),
  };
  return Object.fromEntries(Object.entries(results).map(([kind, value]) => [kind, digest(value)]));
}
