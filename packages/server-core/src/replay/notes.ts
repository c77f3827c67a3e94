import type { Point } from '@bw/terrain';
import { wrapX, ZONE_CENTER } from '@bw/terrain/internal';
import { checkInteger, checkObject } from '@private/checks';
import type { Note } from './note.ts';
import { checkReplay, type Replay } from './replay.ts';

/**
 * Lists what the bots wrote with `computer.note`, by cycle and then by player.
 *
 * @group Replays
 * @throws A `TypeError` if `replay` is not a replay.
 * @example
 * ```ts
 * import { type Bot, playMatch, replayNotes } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const bot: Bot = async (computer) => {
 *   await computer.readGameInfo();
 *   computer.note('going left', { x: -40, y: 0 });
 * };
 * const terrain = generateTerrain({ seed: 1, players: 1 });
 * const { replay } = await playMatch({ terrain, bots: [bot], cycles: 420 });
 * console.log(replayNotes(replay)); // [{ cycle: 42, race: 0, text: 'going left', x: -40, y: 0 }]
 * ```
 */
export function replayNotes(replay: Replay): Note[] {
  return checkReplay(replay).internal.notes.map((note) => ({ ...note }));
}

/**
 * Gives the pixel of the map that a note is about, or `undefined` if it has no place.
 *
 * A bot does not know where its site is, so a note counts from where its robots are born. The `x`
 * that comes back is on the map, and the `y` may be above or below it.
 *
 * @group Replays
 * @throws A `TypeError` or `RangeError` if `replay` is not a replay, or `note` cannot be one of its.
 * @example
 * ```ts
 * import { type Bot, locateNote, playMatch, replayNotes } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const bot: Bot = (computer) => computer.note('metal here', { x: -40, y: 0 });
 * const terrain = generateTerrain({ seed: 1, players: 1 });
 * const { replay } = await playMatch({ terrain, bots: [bot], cycles: 420 });
 * console.log(locateNote(replay, replayNotes(replay)[0]));
 * ```
 */
export function locateNote(replay: Replay, note: Note): Point | undefined {
  const { sites, width } = checkReplay(replay).start.terrain;
  const { race, x, y } = checkObject('note', note);
  const site = sites[checkInteger('note.race', race, 0, sites.length - 1)];
  if (x === undefined && y === undefined) return undefined;
  return {
    x: wrapX(site.x + ZONE_CENTER.x + checkInteger('note.x', x), width),
    y: site.y + ZONE_CENTER.y + checkInteger('note.y', y),
  };
}
