import { BOTS, isBotName, programBot } from '@bw/bots';
import {
  type Bot,
  createWorld,
  decodeReplay,
  hashWorld,
  type MatchOptions,
  playMatch,
  type Replay,
  standings,
  verifyReplay,
  type World,
  worldAt,
} from '@bw/server-core';
import { generateTerrain, gridSizeFor, type Terrain, terrainFromGrid } from '@bw/terrain';
import { generateMaze } from '@retro/kafka-maze';
import { cannotOpen, readBytes } from '../../shared/files.ts';
import { unpackProgram } from '../../shared/programs/packed.ts';
import { type Choices, type Programs, parseBots, parseForks, withoutLastFork } from './choices.ts';
import type { Job, News } from './jobs.ts';

/** Above the largest replay. */
const LARGEST_FILE_MB = 192;
const SHORTEST_REST_MS = 250;

function post(news: News): void {
  postMessage(news);
}

function postResult(world: World): void {
  post({ type: 'done', result: { hash: hashWorld(world), standings: standings(world) } });
}

function botNamed(name: string, programs: Programs): Bot {
  if (isBotName(name)) return BOTS[name];
  const object = unpackProgram(programs.get(name) ?? '');
  if (!object) throw new Error(`The link’s program “${name}” is damaged. Was the link cut short?`);
  return programBot(object);
}

function seat(world: World, names: readonly string[], programs: Programs): MatchOptions {
  if (names.length !== world.players)
    throw new Error(`This match needs ${world.players} bots, not ${names.length}.`);
  return { world, names, bots: names.map((name) => botNamed(name, programs)) };
}

/** The same map as `bw play` makes. */
function makeMap({ seed, style }: Choices, players: number): Terrain {
  if (style !== 'maze') return generateTerrain({ seed, style, players });
  return terrainFromGrid(
    generateMaze({ ...gridSizeFor({ players }), seed, wrap: true, pockets: true }),
    {
      players,
    },
  );
}

async function playOut(match: MatchOptions): Promise<void> {
  const started = performance.now();
  let due = started;
  const { replay, world } = await playMatch({
    ...match,
    onRound(progress): void {
      const now = performance.now();
      if (now < due) return;
      post({ type: 'replay', replay: progress.replay(), live: true });
      // Each replay holds all of the last, so a long match sends them ever less often.
      due = now + Math.max(SHORTEST_REST_MS, (now - started) / 4);
    },
  });
  post({ type: 'replay', replay, live: false });
  postResult(world);
}

async function playUntil(match: MatchOptions, cycle: number): Promise<Replay> {
  const stopper = new AbortController();
  const { replay } = await playMatch({
    ...match,
    signal: stopper.signal,
    onRound: (progress) => progress.cycle >= cycle && stopper.abort(),
  });
  return replay;
}

function forkedWorld(replay: Replay, cycle: number): World {
  if (cycle < replay.start.cycle || cycle > replay.lastCycle)
    throw new Error(`The link forks on cycle ${cycle}, which this match does not have.`);
  return worldAt(replay, cycle);
}

async function readReplay(file: File): Promise<Replay> {
  const decoded = decodeReplay(await readBytes(file, LARGEST_FILE_MB));
  if (!decoded.ok) throw cannotOpen(file, decoded.message);
  return decoded.replay;
}

async function showFile(file: File): Promise<void> {
  const replay = await readReplay(file);
  post({ type: 'replay', replay, live: false });
  const check = verifyReplay(replay);
  if (!check.ok) throw new Error(`“${file.name}” is shown, but ${check.message}.`);
  postResult(check.world);
}

/** The start of the job's match, which is its last fork if it has any. */
async function setUp(job: Job): Promise<MatchOptions> {
  const { choices, programs, file } = job;
  const forks = parseForks(choices.forks);
  const last = forks.at(-1);
  if (!last) {
    const names = parseBots(choices.bots);
    const terrain = makeMap(choices, names.length);
    return seat(createWorld({ terrain, cycles: choices.cycles }), names, programs);
  }
  if (job.world) return seat(job.world, last.bots, programs);
  const parent = { ...job, choices: withoutLastFork(choices) };
  const replay =
    file && forks.length === 1
      ? await readReplay(file)
      : await playUntil(await setUp(parent), last.cycle);
  return seat(forkedWorld(replay, last.cycle), last.bots, programs);
}

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  const work = job.file && !job.choices.forks ? showFile(job.file) : setUp(job).then(playOut);
  work.catch((error: Error) => post({ type: 'problem', message: error.message }));
});
