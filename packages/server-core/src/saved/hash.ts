import { ByteWriter } from '@private/bytes';
import { checkWorld, type World } from '../world/world.ts';
import { writeList } from './fields.ts';
import { writeState } from './state-bytes.ts';

/** Both lanes go in one loop, since each step of a lane waits for the one before. */
function hashBytes(bytes: Uint8Array): string {
  let first = bytes.length;
  let second = bytes.length;
  for (let i = 0; i < bytes.length; i += 2) {
    const word = bytes[i] | (bytes[i + 1] << 8);
    first = Math.imul(first ^ word, 0x85ebca6b);
    first ^= first >>> 15;
    second = Math.imul(second ^ word, 0xc2b2ae35);
    second ^= second >>> 15;
  }
  return [first, second].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}

/**
 * 16 hex digits that are equal for equal states, on any engine and in any release.
 *
 * They show that two matches agree; they are no defence against forgery.
 *
 * @group Files
 * @throws A `TypeError` when `world` is no world.
 * @example
 * ```ts
 * import { advance, createWorld, hashWorld } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const start = createWorld({ terrain: generateTerrain({ seed: 1, players: 2 }) });
 * console.log(hashWorld(advance(advance(start, 10), 20)) === hashWorld(advance(start, 30))); // true
 * ```
 */
export function hashWorld(world: World): string {
  const { width, height, sites, internal } = checkWorld(world).terrain;
  const writer = new ByteWriter().u32(width).u32(height);
  writeList(writer, sites, ({ x, y }) => writer.u32(x).u32(y));
  writer.u32(internal.digest[0]).u32(internal.digest[1]);
  writeState(writer, world);
  return hashBytes(writer.finish());
}
