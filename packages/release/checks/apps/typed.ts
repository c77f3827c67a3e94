// Compiled against each install. Every expected error proves that a type has not decayed to `any`.
import { BOTS } from '@bw/bots';
import { debugProgram } from '@bw/debugger';
import { assemble, link } from '@bw/r42-asm';
import { createCpu, writeMemory } from '@bw/r42-vm';
import { hashWorld, playMatch } from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { terrainToPng } from '@bw/terrain/png';
import { drawWorld } from '@bw/viewer';
import { createBoa, stepBoa } from '@retro/boa';
import { generateMaze } from '@retro/kafka-maze';
import { createKafka } from '@retro/kafka-maze/game';
import { createRng } from '@retro/rng';

export async function play(): Promise<string> {
  const seed = createRng(1);
  const boa = createBoa({ seed, walls: generateMaze({ seed }) });
  // @ts-expect-error: not a direction
  stepBoa(boa, 'sideways');
  // @ts-expect-error: not a seed
  createKafka({ seed: {} });

  const assembled = assemble('nop 1');
  if (!assembled.ok) return assembled.diagnostics[0].message;
  writeMemory(createCpu(), 0, link(assembled.object, 0));
  drawWorld(debugProgram(assembled.object).world);
  // @ts-expect-error: not an object
  debugProgram(assembled);

  const terrain = generateTerrain({ seed });
  const { world } = await playMatch({ terrain, bots: [BOTS.raider, BOTS.idle] });
  terrainToPng(world.terrain);
  // @ts-expect-error: not a world
  drawWorld(terrain);
  // @ts-expect-error: not a terrain
  await playMatch({ terrain: world, bots: [] });
  return hashWorld(world);
}
