import { BOTS, isBotName, programBot } from '@bw/bots';
import {
  type Bot,
  createWorld,
  decodeReplay,
  forkCycle,
  hashWorld,
  playMatch,
  type Replay,
  Rules,
  replayRequests,
  resumeBot,
  standings,
  verifyReplay,
  type World,
  worldAt,
} from '@bw/server-core';
import { generateTerrain, gridSizeFor, type Terrain, terrainFromGrid } from '@bw/terrain';
import { grouped } from '@private/checks';
import { generateMaze } from '@retro/kafka-maze';
import { cannotOpen, readBytes } from '../../shared/files.ts';
import { unpackProgram } from '../../shared/programs/packed.ts';
import {
  type Choices,
  type Fork,
  type Programs,
  parseBots,
  parseForks,
  withoutLastFork,
} from './choices.ts';
import type { Job, News } from './jobs.ts';

/** Above the largest replay. */
const LARGEST_FILE_MB = 192;
const SHORTEST_REST_MS = 250;

interface Match {
  readonly world: World;
  readonly names: readonly string[];
  readonly bots: readonly Bot[];
}

/** A worker runs one job. */
const remarks = new Set<string>();

function post(news: News): void {
  postMessage(news);
}

function postResult(world: World): void {
  const result = { hash: hashWorld(world), standings: standings(world), remarks: [...remarks] };
  post({ type: 'done', result });
}

function botNamed(name: string, programs: Programs): Bot {
  if (isBotName(name)) return BOTS[name];
  const object = unpackProgram(programs.get(name) ?? '');
  if (!object) throw new Error(`The link’s program “${name}” is damaged. Was the link cut short?`);
  return programBot(object);
}

function seat(world: World, names: readonly string[], programs: Programs): Match {
  if (names.length !== world.players)
    throw new Error(`This match needs ${world.players} bots, not ${names.length}.`);
  return { world, names, bots: names.map((name) => botNamed(name, programs)) };
}

/** The same map as `bw play` makes. */
function makeMap({ seed, style }: Choices, players: number): Terrain {
  if (style !== 'maze') return generateTerrain({ seed, style, players });
  const maze = generateMaze({ ...gridSizeFor({ players }), seed, wrap: true, pockets: true });
  return terrainFromGrid(maze, { players });
}

async function playOut(match: Match): Promise<void> {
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

async function playUntil(match: Match, cycle: number): Promise<Replay> {
  const stopper = new AbortController();
  const { replay } = await playMatch({
    ...match,
    signal: stopper.signal,
    onRound: (progress) => progress.cycle >= cycle && stopper.abort(),
  });
  return replay;
}

/** A bot that stays in its seat is given its memory. `before` has the bots as they played `replay`. */
function fork(
  replay: Replay,
  { cycle: wanted, bots: names }: Fork,
  programs: Programs,
  before?: readonly Bot[],
): Match {
  if (wanted < replay.start.cycle || wanted > replay.lastCycle)
    throw new Error(`The link forks on cycle ${wanted}, which this match does not have.`);
  const stays = names.map((name, race) => name === replay.names[race]);
  const cycle = stays.includes(true) ? forkCycle(replay, wanted) : wanted;
  const match = seat(worldAt(replay, cycle), names, programs);
  const bots = match.bots.map((bot, race) => {
    function fallback(reason: string): Bot {
      remarks.add(`“${names[race]}” starts afresh, as it is not the bot that played: ${reason}.`);
      return bot;
    }
    return stays[race] ? resumeBot(before?.[race] ?? bot, { replay, race, cycle, fallback }) : bot;
  });
  return { ...match, bots };
}

async function readReplay(file: File): Promise<Replay> {
  const decoded = decodeReplay(await readBytes(file, LARGEST_FILE_MB));
  if (!decoded.ok) throw cannotOpen(file, decoded.message);
  return decoded.replay;
}

async function showFile(file: File): Promise<void> {
  const replay = await readReplay(file);
  post({ type: 'replay', replay, live: false });
  const lastAlive = replay.names.map(() => replay.lastCycle);
  const check = verifyReplay(replay, {
    onEvent(event): void {
      if (event.type === 'destroyed' && event.target === 'computer')
        lastAlive[event.race] = event.cycle;
    },
  });
  if (!check.ok) throw new Error(`“${file.name}” is shown, but ${check.message}.`);
  const lastHeard = replay.names.map(() => replay.start.cycle);
  for (const { race, cycle } of replayRequests(replay)) lastHeard[race] = cycle;
  for (const [race, cycle] of lastHeard.entries()) {
    if (cycle + Rules.CyclesPerSecond < lastAlive[race])
      remarks.add(
        `“${replay.names[race]}” crashed or left: it is silent after cycle ${grouped(cycle)}.`,
      );
  }
  postResult(check.world);
}

/** The start of the job's match, which is its last fork if it has any. */
async function setUp(job: Job): Promise<Match> {
  const { choices, programs, file } = job;
  const forks = parseForks(choices.forks);
  const last = forks.at(-1);
  if (!last) {
    const names = parseBots(choices.bots);
    const terrain = makeMap(choices, names.length);
    return seat(createWorld({ terrain, cycles: choices.cycles }), names, programs);
  }
  if (file && forks.length === 1) return fork(await readReplay(file), last, programs);
  const parent = await setUp({ ...job, choices: withoutLastFork(choices) });
  return fork(await playUntil(parent, last.cycle), last, programs, parent.bots);
}

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  const work = job.file && !job.choices.forks ? showFile(job.file) : setUp(job).then(playOut);
  work.catch((error: Error) => post({ type: 'problem', message: error.message }));
});
