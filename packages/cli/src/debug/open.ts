import { existsSync, statSync } from 'node:fs';
import { BOT_PROGRAMS, programKit } from '@bw/bots';
import { debugProgram, goToCycle, listLives, type Session } from '@bw/debugger';
import type { Item } from '@bw/r42-vm';
import type { Replay } from '@bw/server-core';
import { readFileBounded, UsageError, UserError } from '@private/shell';
import { kindOf, MAX_FILE_BYTES } from '../files/kinds.ts';
import { readMap } from '../files/map.ts';
import { readProgram } from '../files/program.ts';
import { readReplay } from '../files/replay.ts';
import { type Desk, follow, type Match, robotName } from './desk.ts';

export interface DebugFlags {
  readonly at?: number;
  readonly include?: readonly string[];
  readonly robot?: string;
  readonly source?: readonly string[];
  readonly tools?: readonly Item[];
  readonly sticks?: number;
  readonly map?: string;
  readonly cycles?: number;
}

function refuseFlags(flags: DebugFlags, names: readonly (keyof DebugFlags)[], use: string): void {
  const given = names.find((name) => flags[name] !== undefined);
  if (given) throw new UsageError(`--${given} is only for ${use}`);
}

async function openProgram(path: string, flags: DebugFlags): Promise<Session> {
  const object = readProgram(path, flags.include);
  refuseFlags(flags, ['robot', 'source'], 'a replay');
  const terrain = flags.map === undefined ? undefined : await readMap(flags.map);
  if (terrain?.sites.length === 0)
    throw new UserError(`${flags.map} has no site for the robot to start from`);
  const kit = programKit(object);
  const { tools = kit.tools, sticks = kit.sticks, cycles } = flags;
  // Other tools than the program asks for come with their own usual load.
  const missiles = flags.tools ? undefined : kit.missiles;
  return debugProgram(object, { tools, sticks, missiles, cycles, terrain });
}

function openMatch(replay: Replay, flags: DebugFlags): Match {
  refuseFlags(flags, ['tools', 'sticks', 'map', 'cycles'], 'a lone program');
  const own = (flags.source ?? []).map((path) => readProgram(path, flags.include));
  const lives = listLives(replay);
  if (lives.length === 0) throw new UserError('no robot was built in this replay');
  return { replay, lives, objects: [...own, ...Object.values(BOT_PROGRAMS)] };
}

function isReplay(path: string): boolean {
  if (/\.bwr$/i.test(path)) return true;
  // A pipe can be read only once, so it is not looked into.
  return (
    existsSync(path) &&
    statSync(path).isFile() &&
    kindOf(readFileBounded(path, MAX_FILE_BYTES)) === 'a replay'
  );
}

export async function openDesk(path: string, flags: DebugFlags): Promise<Desk> {
  const match = isReplay(path) ? openMatch(readReplay(path), flags) : undefined;
  const first = match
    ? follow(match, flags.robot ?? robotName(match.lives[0]))
    : await openProgram(path, flags);
  return {
    session: flags.at === undefined ? first : goToCycle(first, flags.at),
    stopsOnResets: true,
    match,
  };
}
