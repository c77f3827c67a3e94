import { BOTS, type BotName } from '@bw/bots';
import {
  createWorld,
  decodeReplay,
  hashWorld,
  type MatchOptions,
  playMatch,
  verifyReplay,
  type World,
  worldAt,
} from '@bw/server-core';
import { generateTerrain, gridSizeFor, type Terrain, terrainFromGrid } from '@bw/terrain';
import { generateMaze } from '@retro/kafka-maze';
import { type Choices, parseBots, parseForks } from './choices.ts';
import type { Job, News } from './jobs.ts';

/** Above the largest replay, so that a film dropped by mistake is not read at all. */
const MAX_FILE_BYTES = 192 * 1024 * 1024;
const SHORTEST_REST_MS = 250;

function tell(news: News): void {
  postMessage(news);
}

function seats(world: World, names: readonly BotName[]): MatchOptions {
  if (names.length !== world.players)
    throw new Error(`This match needs ${world.players} bots, not ${names.length}.`);
  return { world, names, bots: names.map((name) => BOTS[name]) };
}

/** The same map as `bw play` makes. */
function makeMap({ seed, style }: Choices, players: number): Terrain {
  if (style !== 'maze') return generateTerrain({ seed, style, players });
  return terrainFromGrid(generateMaze({ ...gridSizeFor({ players }), seed, wrap: true }), {
    players,
  });
}

async function playOut(world: World, names: readonly BotName[]): Promise<void> {
  const started = performance.now();
  let due = started;
  const match = await playMatch({
    ...seats(world, names),
    onRound({ replay }): void {
      const now = performance.now();
      if (now < due) return;
      tell({ type: 'replay', replay: replay(), live: true });
      // Each replay holds all of the last, so a long match sends them ever less often.
      due = now + Math.max(SHORTEST_REST_MS, (now - started) / 4);
    },
  });
  tell({ type: 'replay', replay: match.replay, live: false });
  tell({ type: 'done', hash: hashWorld(match.world) });
}

async function playUntil(world: World, names: readonly BotName[], cycle: number): Promise<World> {
  const stopper = new AbortController();
  const { replay } = await playMatch({
    ...seats(world, names),
    signal: stopper.signal,
    onRound: (progress) => progress.cycle >= cycle && stopper.abort(),
  });
  if (cycle < world.cycle || cycle > replay.lastCycle)
    throw new Error(`The link forks on cycle ${cycle}, which this match does not have.`);
  return worldAt(replay, cycle);
}

async function playChoices(choices: Choices): Promise<void> {
  let names: readonly BotName[] = parseBots(choices.bots) ?? [];
  let world = createWorld({ terrain: makeMap(choices, names.length), cycles: choices.cycles });
  for (const fork of parseForks(choices.forks) ?? []) {
    world = await playUntil(world, names, fork.cycle);
    names = fork.bots;
  }
  await playOut(world, names);
}

async function open(file: File): Promise<void> {
  const refusal = (cause: string): Error => new Error(`“${file.name}” cannot be opened: ${cause}.`);
  if (file.size > MAX_FILE_BYTES) throw refusal('it is too large to be a replay');
  const bytes = await file
    .arrayBuffer()
    .catch(() => Promise.reject(refusal('it is not a file that can be read')));
  const decoded = decodeReplay(new Uint8Array(bytes));
  if (!decoded.ok) throw refusal(decoded.message);
  tell({ type: 'replay', replay: decoded.replay, live: false });
  const check = verifyReplay(decoded.replay);
  if (!check.ok) throw new Error(`“${file.name}” is shown, but ${check.message}.`);
  tell({ type: 'done', hash: hashWorld(check.world) });
}

function run(job: Job): Promise<void> {
  if (job.type === 'open') return open(job.file);
  return job.type === 'fork' ? playOut(job.world, job.bots) : playChoices(job.choices);
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  run(data).catch((error: Error) => tell({ type: 'problem', message: error.message }));
});
