import { createWorld, forkCycle, type Replay, type World, worldAt } from '@bw/server-core';
import { generateMap } from '@bw/tournament/internal';
import { counted, grouped } from '@private/checks';
import { safeText, UsageError, UserError } from '@private/shell';
import { readMap } from '../files/map.ts';
import { checkCycleOf, readReplayOrWorld } from '../files/replay.ts';
import { describeRecipe, USUAL_PLAYERS } from '../maps/flags.ts';
import { asUsageError } from '../usage.ts';
import type { MatchFlags } from './flags.ts';

/** Where a match starts. */
export interface Opening {
  readonly world: World;
  /** The match that it is a fork of. */
  readonly replay?: Replay;
  /** The `cycles` of `playMatch`, when a fork is given another length. */
  readonly cycles?: number;
  /** Where the world comes from, safe for a terminal. */
  readonly origin: string;
}

function readFork(path: string, at: number | undefined): Pick<Opening, 'world' | 'replay'> {
  const file = readReplayOrWorld(path);
  if ('replay' in file) {
    const { replay } = file;
    return { replay, world: worldAt(replay, checkCycleOf(replay, '--at', at ?? replay.lastCycle)) };
  }
  if (at === undefined || at === file.world.cycle) return file;
  throw new UsageError(`${path} holds cycle ${file.world.cycle} alone: leave out --at`);
}

function openFork(path: string, { at, cycles }: MatchFlags): Opening {
  const { world, replay } = readFork(path, at);
  if (cycles !== undefined && cycles <= world.cycle)
    throw new UsageError(`--cycles must be more than ${world.cycle}, where the fork starts`);
  const isTimeUp = world.cycle === world.cycles;
  if (world.over && !(isTimeUp && cycles !== undefined)) {
    const hint = isTimeUp ? 'an earlier --at, or more --cycles' : 'an earlier --at';
    throw new UserError(`the match of ${path} is over at cycle ${world.cycle}: give ${hint}`);
  }
  const cycle = replay ? forkCycle(replay, world.cycle) : world.cycle;
  return {
    world: replay && cycle < world.cycle ? worldAt(replay, cycle) : world,
    replay,
    cycles,
    origin: `${safeText(path)} from cycle ${grouped(cycle)}`,
  };
}

function openMap(path: string, { cycles, remoteWrites }: MatchFlags): Opening {
  const terrain = readMap(path);
  if (terrain.sites.length === 0)
    throw new UserError(`${path} has no site: paint a computer and its zone for each player`);
  return { world: createWorld({ terrain, cycles, remoteWrites }), origin: safeText(path) };
}

/** The first world that the flags ask for. Without `players`, a file decides, or else there are 2. */
export async function openMatch(flags: MatchFlags, players?: number): Promise<Opening> {
  const { from, map, cycles, remoteWrites } = flags;
  if (from === undefined && flags.at !== undefined) throw new UsageError('--at needs --from');
  const path = from ?? map;
  if (path === undefined) {
    const terrain = await generateMap(flags, players ?? USUAL_PLAYERS).catch(asUsageError);
    return { world: createWorld({ terrain, cycles, remoteWrites }), origin: describeRecipe(flags) };
  }
  const opening = from === undefined ? openMap(path, flags) : openFork(path, flags);
  if (players === undefined || players === opening.world.players) return opening;
  throw new UsageError(
    `${path} is for ${counted(opening.world.players, 'player')}, not ${players}`,
  );
}
