// A thread of the pool.

import { playLineup } from '@bw/launch';
import { type Host, startLineup } from '@bw/launch/internal';
import { createWorld, encodeReplay, type World } from '@bw/server-core';
import { decodeTerrain, type Terrain } from '@bw/terrain';
import type { Job, JobResult } from './play/job.ts';
import { generateMap } from './play/maps.ts';

const MAX_MESSAGE_LENGTH = 1000;
/** Node never unloads a module, so a thread that plays them is replaced at this size. */
const MAX_THREAD_BYTES = 512 * 1024 * 1024;

/** Jobs come map by map, and a world never changes. */
let latest: { key: string; world: World } | undefined;

async function terrainOf({ map, bots }: Job): Promise<Terrain> {
  if (typeof map !== 'string') return generateMap(map, bots.length);
  const decoded = decodeTerrain(Buffer.from(map, 'base64'));
  if (!decoded.ok) throw new Error(decoded.message);
  return decoded.terrain;
}

async function firstWorld(job: Job): Promise<World> {
  const { map, bots, cycles, remoteWrites } = job;
  const key = JSON.stringify([map, bots.length, cycles, remoteWrites]);
  if (latest?.key !== key)
    latest = { key, world: createWorld({ terrain: await terrainOf(job), cycles, remoteWrites }) };
  return latest.world;
}

function isolationUsed({ bots, isolation }: Job): JobResult['isolation'] {
  const has = (wanted: string): boolean => bots.some(({ kind }) => kind === wanted);
  if (has('module')) return isolation;
  return !has('executable') ? 'not-needed' : isolation === 'sandbox' ? isolation : 'process';
}

export default async function runJob({ job, host }: { job: Job; host?: Host }): Promise<JobResult> {
  const { bots, names, isolation, budgets } = job;
  if (isolation === 'in-process') {
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    if (heapUsed + arrayBuffers > MAX_THREAD_BYTES) process.exit();
  }
  const world = await firstWorld(job);
  const lineup = await startLineup(bots, names, { isolation, budgets, host });
  const { replay, standings, outcomes, outputs } = await playLineup(lineup, { world });
  return {
    cycle: replay.lastCycle,
    hash: replay.hash,
    standings,
    outcomes: outcomes.map(({ status, cycle, message }) => {
      return { status, cycle, message: message?.slice(0, MAX_MESSAGE_LENGTH) };
    }),
    outputs,
    isolation: isolationUsed(job),
    replay: job.keepsReplay ? Buffer.from(encodeReplay(replay)).toString('base64') : '',
  };
}
