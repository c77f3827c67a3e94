// Folders of version 1 have no checksums, and no copies of their entrants.
import { createHash } from 'node:crypto';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { createWorld, decodeReplay, hashWorld, standings, verifyReplay } from '@bw/server-core';
import { readFileBounded } from '@private/shell';
import { MAX_FILE_BYTES } from '@private/shell/game-files';
import { generateMap, mapSeed } from '../play/maps.ts';
import type { Manifest, MatchRecord } from './format.ts';

/** A quoted relative path with an ending, such as `'./robot.s'`. */
const QUOTED_FILE = /(?<=["'`])[^"'`\n\0/][^"'`\n\0]{0,200}\.(?:[cm]?[jt]s|[sio]|wasm)(?=["'`])/g;
const MOST_FILES = 200;

/** What version 1 kept of a module or an executable: a hash of it and of the code that it quotes. */
export function firstFingerprint(main: string): string {
  const hash = createHash('sha256');
  const files = new Set([realpathSync(main)]);
  for (const file of files) {
    const bytes = readFileBounded(file, MAX_FILE_BYTES);
    hash.update(`${bytes.length}:`).update(bytes);
    if (bytes.includes(0)) continue;
    for (const [name] of bytes.toString().matchAll(QUOTED_FILE)) {
      const path = resolve(dirname(file), name);
      if (files.size < MOST_FILES && existsSync(path) && statSync(path).isFile())
        files.add(realpathSync(path));
    }
  }
  return hash.digest('hex');
}

/** Whether the replay is of these players on this map, and ends as the record says. */
export async function agreesWithReplay(
  { entrants, seed = '', style, width, height, cycles }: Manifest,
  record: MatchRecord,
  replayFile: Uint8Array,
): Promise<boolean> {
  const { replay } = decodeReplay(replayFile);
  if (replay === undefined || record.outcomes.length !== record.seats.length) return false;
  const recipe = { seed: mapSeed(seed, record.map), style, width, height };
  const start = createWorld({ terrain: await generateMap(recipe, record.seats.length), cycles });
  const { ok, world } = verifyReplay(replay);
  return (
    ok &&
    world.over &&
    hashWorld(replay.start) === hashWorld(start) &&
    record.seats.every((place, race) => entrants[place].name.startsWith(replay.names[race])) &&
    isDeepStrictEqual(
      [record.cycle, record.hash, record.standings],
      [replay.lastCycle, replay.hash, standings(world)],
    )
  );
}
