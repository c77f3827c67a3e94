// Replays that the first release recorded between its own bots, verified by it and by today's engine.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Bots from '@bw/bots';
import * as today from '@bw/server-core';
import type * as Terrain from '@bw/terrain';
import { releaseBuild } from '../../../release/src/first-release.ts';
import { report } from '../harness/row.ts';
import { compare } from '../harness/timing.ts';

const folder = releaseBuild();
const load = <Package>(name: string): Promise<Package> =>
  import(pathToFileURL(join(folder, 'packages', name, 'dist/index.js')).href);
const release = await load<typeof today>('server-core');
const { BOTS } = await load<typeof Bots>('bots');
const { generateTerrain } = await load<typeof Terrain>('terrain');

const NAMES: readonly Bots.BotName[] = ['champion', 'raider', 'blaster', 'guard', 'miner'];
const PAIRS = NAMES.flatMap((name, i) => NAMES.slice(i + 1).map((other) => [name, other]));
const EIGHTS = [0, 3].map((first) =>
  Array.from({ length: 8 }, (_, race) => NAMES[(first + race) % NAMES.length]),
);

async function record(names: readonly Bots.BotName[], seed: number): Promise<Uint8Array> {
  const terrain = generateTerrain({ seed, players: names.length });
  const { replay } = await release.playMatch({ terrain, bots: names.map((name) => BOTS[name]) });
  return release.encodeReplay(replay);
}

function verifying(engine: typeof today, files: readonly Uint8Array[]): () => void {
  const replays = files.map((file) => engine.decodeReplay(file).replay as today.Replay);
  return () => {
    for (const replay of replays) {
      const result = engine.verifyReplay(replay);
      if (!result.ok) throw new Error(result.message);
    }
  };
}

for (const matches of [PAIRS, EIGHTS]) {
  const files: Uint8Array[] = [];
  for (const [i, names] of matches.entries()) files.push(await record(names, i + 1));
  report({
    work: `verifyReplay, ${matches.length} matches of ${matches[0].length} built-in bots`,
    beside: 'the first release',
    goal: { atLeast: 1.5, aim: 3 },
    ...(await compare(verifying(today, files), verifying(release, files), { rounds: 5 })),
  });
}
