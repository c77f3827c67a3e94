import { ByteWriter } from '@private/bytes';
import { checkWorld, type World } from '../world/world.ts';
import { writeList } from './fields.ts';
import { writeState } from './state-bytes.ts';

function hashLane(bytes: Uint8Array, multiplier: number): string {
  let hash = bytes.length;
  for (let i = 0; i < bytes.length; i += 2) {
    hash = Math.imul(hash ^ bytes[i] ^ (bytes[i + 1] << 8), multiplier);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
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
  const bytes = writer.finish();
  return hashLane(bytes, 0x85ebca6b) + hashLane(bytes, 0xc2b2ae35);
}
