import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { BOT_PROGRAMS, programKit } from '@bw/bots';
import { debugProgram, goToCycle, listLives, type Session } from '@bw/debugger';
import { readProgram } from '@bw/launch/internal';
import { link, type R42Object } from '@bw/r42-asm';
import { Item } from '@bw/r42-vm';
import { type Replay, Rules, replayNotes } from '@bw/server-core';
import { readFileBounded, UsageError, UserError } from '@private/shell';
import { kindOf, MAX_FILE_BYTES } from '@private/shell/game-files';
import { readMap } from '../files/map.ts';
import { readReplayOrWorld } from '../files/replay.ts';
import { warn } from '../terminal/warn.ts';
import { createScene, GUNNER_FILE, gunnerAt, playOut } from './scene.ts';
import { type DebugState, type Match, openRobot, robotName } from './state.ts';

/** The value of `--enemy`. With no file, it is a gunner. */
export interface EnemyFlag {
  readonly file: string | undefined;
  readonly distance: number;
}

export interface DebugFlags {
  readonly at?: number;
  readonly include?: readonly string[];
  readonly robot?: string;
  readonly source?: readonly string[];
  readonly tools?: readonly Item[];
  readonly sticks?: number;
  readonly enemy?: readonly EnemyFlag[];
  readonly map?: string;
  readonly cycles?: number;
}

function checkFlagsUnused(
  flags: DebugFlags,
  names: readonly (keyof DebugFlags)[],
  use: string,
): void {
  const given = names.find((name) => flags[name] !== undefined);
  if (given) throw new UsageError(`--${given} is only for ${use}`);
}

const programAt = (path: string, { include }: DebugFlags): R42Object =>
  readProgram(path, { folders: include, onDiagnostics: warn });

function matchOf(replay: Replay, objects: readonly R42Object[]): Match {
  const lives = listLives(replay);
  if (lives.length === 0) throw new UserError('no robot was built in this replay');
  return { replay, lives, notes: replayNotes(replay), objects };
}

async function openProgram(path: string, flags: DebugFlags): Promise<Session | Match> {
  const object = programAt(path, flags);
  checkFlagsUnused(flags, flags.enemy ? ['source'] : ['robot', 'source'], 'a replay');
  const terrain = flags.map === undefined ? undefined : readMap(flags.map);
  if (terrain?.sites.length === 0)
    throw new UserError(`${flags.map} has no site for the robot to start from`);
  const kit = programKit(object);
  const { tools = kit.tools, sticks = kit.sticks, cycles } = flags;
  // Other tools than the program asks for come with their own usual load.
  const usualLoad = tools.includes(Item.Launch) ? Rules.MaxMissiles : 0;
  const parts = { tools, sticks, missiles: flags.tools ? usualLoad : kit.missiles };
  if (!flags.enemy) return debugProgram(object, { ...parts, cycles, terrain });

  const enemies = flags.enemy.map(({ file, distance }) => ({
    object: file === undefined ? gunnerAt(distance) : programAt(file, flags),
    distance,
  }));
  const robot = { race: 0, program: link(object, 0), ...parts };
  const enemyNames = new Set(flags.enemy.map(({ file }) => basename(file ?? GUNNER_FILE)));
  const names = [basename(path), [...enemyNames].join(', ')];
  const replay = await playOut(createScene(robot, enemies, { terrain, cycles }), names);
  return matchOf(replay, [object, ...enemies.map((enemy) => enemy.object)]);
}

async function openMatch(path: string, flags: DebugFlags): Promise<Match> {
  const file = readReplayOrWorld(path);
  checkFlagsUnused(flags, ['tools', 'sticks', 'enemy', 'map', 'cycles'], 'a lone program');
  const own = (flags.source ?? []).map((source) => programAt(source, flags));
  const replay = 'replay' in file ? file.replay : await playOut(file.world);
  return matchOf(replay, [...own, ...Object.values(BOT_PROGRAMS)]);
}

function isReplayOrWorld(path: string): boolean {
  if (/\.bw[rw]$/i.test(path)) return true;
  // A pipe can be read only once, so it is not looked into.
  const isFile = existsSync(path) && statSync(path).isFile();
  const kind = isFile && kindOf(readFileBounded(path, MAX_FILE_BYTES));
  return kind === 'a replay' || kind === 'a saved world';
}

export async function openDebugger(path: string, flags: DebugFlags): Promise<DebugState> {
  const opened = await (isReplayOrWorld(path) ? openMatch : openProgram)(path, flags);
  const first =
    'lives' in opened ? openRobot(opened, flags.robot ?? robotName(opened.lives[0])) : opened;
  return {
    session: flags.at === undefined ? first : goToCycle(first, flags.at),
    stopsOnResets: true,
    match: 'lives' in opened ? opened : undefined,
  };
}
