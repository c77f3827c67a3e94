import { link, type R42Object } from '@bw/r42-asm';
import { Memory } from '@bw/r42-vm';
import { type HarmEvent, listRobots, type Replay, Rules } from '@bw/server-core';
import {
  type Bookmark,
  bookmark,
  checkReplay,
  firstBookmark,
  openPlayback,
  playTo,
  robotKey,
} from '@bw/server-core/internal';
import { checkArray, checkInteger, checkObject, throwBadArgument } from '@private/checks';
import { Player } from './player.ts';
import { BLANK_HISTORY, type Session } from './session.ts';
import { playOn, startSession } from './travel.ts';

/** The options of {@link debugReplay}. */
export interface ReplayOptions {
  readonly race: number;
  readonly id: number;
  /** Programs that it may hold. Those found in its memory give labels and lines. Default: none. */
  readonly objects?: readonly R42Object[];
}

/** One robot of a replay. */
export interface RobotLife {
  readonly race: number;
  readonly id: number;
  /** The cycle of its birth, or the replay's first if it was born earlier. */
  readonly firstCycle: number;
  /** `undefined` if it lives to the end. */
  readonly death: HarmEvent | undefined;
}

/**
 * Lists every robot of a replay, by player and id, with when and why it died.
 *
 * It plays the replay once.
 *
 * @group Open a session
 * @throws A `TypeError` if `replay` is not a replay.
 * @example
 * ```ts
 * import { raider } from '@bw/bots';
 * import { listLives } from '@bw/debugger';
 * import { playMatch } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1 });
 * const { replay } = await playMatch({ terrain, bots: [raider, raider], cycles: 4200 });
 * const lost = listLives(replay).filter(({ race, death }) => race === 0 && death);
 * ```
 */
export function listLives(replay: Replay): RobotLife[] {
  const lives = new Map<number, RobotLife>();
  const add = ({ race, id }: { race: number; id: number }, firstCycle: number): void => {
    lives.set(robotKey(race, id), { race, id, firstCycle, death: undefined });
  };
  for (const robot of listRobots(checkReplay(replay).start)) add(robot, replay.start.cycle);
  const playback = openPlayback(replay, firstBookmark(replay), (event) => {
    if (event.type === 'born') add(event, event.cycle);
    if (event.type !== 'destroyed' || event.id === undefined) return;
    const key = robotKey(event.race, event.id);
    lives.set(key, { ...(lives.get(key) as RobotLife), death: event });
  });
  playTo(playback, replay.lastCycle);
  return [...lives.values()].sort((a, b) => a.race - b.race || a.id - b.id);
}

function findBirth(replay: Replay, race: number, id: number): Bookmark {
  const playback = openPlayback(replay, firstBookmark(replay));
  const { draft } = playback;
  while (!draft.robotsByKey.has(robotKey(race, id))) {
    if (draft.over || draft.cycle >= replay.lastCycle) {
      throwBadArgument(RangeError, 'id', `that of a robot of player ${race} in this replay`, id);
    }
    playTo(playback, draft.cycle + 1);
  }
  return bookmark(playback);
}

/**
 * Follows one robot of a replay, from its birth.
 *
 * Its whole life is played once, so that any later move is quick.
 *
 * @group Open a session
 * @throws A `RangeError` when the replay has no such robot: {@link listLives} names those it has.
 * @example
 * ```ts
 * import { BOT_PROGRAMS, raider } from '@bw/bots';
 * import { debugReplay, goToCycle, instructionAt } from '@bw/debugger';
 * import { playMatch } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1 });
 * const { replay } = await playMatch({ terrain, bots: [raider, raider], cycles: 4200 });
 * const session = debugReplay(replay, { race: 0, id: 0, objects: [BOT_PROGRAMS['raider.s']] });
 * console.log(instructionAt(goToCycle(session, 4000)).source?.file);
 * ```
 */
export function debugReplay(replay: Replay, options: ReplayOptions): Session {
  const { objects = [] } = checkObject('options', options);
  const race = checkInteger('race', options.race, 0, checkReplay(replay).start.players - 1);
  const id = checkInteger('id', options.id, 0, Rules.MaxRobots - 1);
  // Linking is the assembler's own check that an object is sound.
  for (const object of checkArray('objects', objects)) link(object);

  const subject = { replay, race, id, lastCycle: replay.lastCycle, objects };
  const player = new Player(subject, { ...findBirth(replay, race, id), history: BLANK_HISTORY });
  player.recognise({ start: 0, end: Memory.Words });
  const checkpoints = [player.seal()];
  const held = new Set<R42Object>();
  const recordHeld = (): undefined => {
    for (const { object } of player.history.loaded) held.add(object);
  };
  recordHeld();
  playOn(player, checkpoints, replay.lastCycle, recordHeld);
  return startSession(
    { ...subject, lastCycle: player.draft.cycle, objects: [...held] },
    checkpoints,
  );
}
