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
import { checkArray, checkInteger, checkObject, refuse } from '@private/checks';
import { Player } from './player.ts';
import { BLANK_NOTES, type Session } from './session.ts';
import { playOn, startSession } from './travel.ts';

/** The options of {@link debugReplay}. */
export interface ReplayOptions {
  readonly race: number;
  readonly id: number;
  /** Programs that the robot may hold. Those found in its memory give labels and source lines. */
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
 * Every robot of a replay, by race and id, with when and why it died. It plays the replay once.
 *
 * @example
 * ```ts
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
      refuse(RangeError, 'id', `that of a robot of race ${race} in this replay`, id);
    }
    playTo(playback, draft.cycle + 1);
  }
  return bookmark(playback);
}

/**
 * Follows one robot of a replay, from its birth. Its whole life is played once, so that any later
 * move is quick.
 *
 * @throws RangeError when the replay has no such robot: {@link listLives} names those it has.
 *
 * @example
 * ```ts
 * const session = debugReplay(replay, { race: 0, id: 3, objects: [result.object] });
 * goToCycle(session, session.lastCycle).death?.cause; // 'acid'
 * ```
 */
export function debugReplay(replay: Replay, options: ReplayOptions): Session {
  const { objects = [] } = checkObject('options', options);
  const race = checkInteger('race', options.race, 0, checkReplay(replay).start.players - 1);
  const id = checkInteger('id', options.id, 0, Rules.MaxRobots - 1);
  // Linking is the assembler's own check that an object is sound.
  for (const object of checkArray('objects', objects)) link(object);

  const subject = { replay, race, id, lastCycle: replay.lastCycle, objects };
  const player = new Player(subject, { ...findBirth(replay, race, id), notes: BLANK_NOTES });
  player.recognise({ start: 0, end: Memory.Words });
  const moments = [player.seal()];
  const held = new Set<R42Object>();
  const noteHeld = (): undefined => {
    for (const { object } of player.notes.loaded) held.add(object);
  };
  noteHeld();
  playOn(player, moments, replay.lastCycle, noteHeld);
  return startSession({ ...subject, lastCycle: player.draft.cycle, objects: [...held] }, moments);
}
