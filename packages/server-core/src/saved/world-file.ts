import { decodeTerrain, encodeTerrain } from '@bw/terrain';
import {
  ByteReader,
  ByteWriter,
  type DecodeFailure,
  type FileFormat,
  Refusal,
  refusing,
  unwrapFile,
  wrapFile,
} from '@private/bytes';
import { pack, unpack } from '@private/bytes/packed';
import { checkWorld, type World } from '../world/world.ts';
import { demandConsistency } from './consistency.ts';
import { readState, writeState } from './state-bytes.ts';

export const MAX_WORLD_BYTES: number = 32 * 1024 * 1024;
const FORMAT: FileFormat = {
  name: 'a saved world',
  magic: 'BWWD',
  version: 2,
  maxBodyBytes: MAX_WORLD_BYTES,
};

/** What {@link decodeWorld} gives. */
export type DecodedWorld =
  { readonly ok: true; readonly world: World } | (DecodeFailure & { readonly world?: undefined });

export function writeSection(writer: ByteWriter, bytes: Uint8Array): void {
  writer.u32(bytes.length).bytes(bytes);
}

export function readSection(reader: ByteReader): Uint8Array {
  return reader.bytes(reader.u32());
}

export function writeWorld(writer: ByteWriter, world: World): void {
  const state = new ByteWriter();
  writeState(state, world);
  writeSection(writer, encodeTerrain(world.terrain));
  writeSection(writer, pack(state.finish()));
}

export function readWorld(reader: ByteReader, format: number): World {
  const map = decodeTerrain(readSection(reader));
  if (!map.ok) {
    throw new Refusal(
      map.reason === 'newer-version' ? map.reason : 'damaged',
      `in its map, ${map.message}`,
    );
  }
  const state = new ByteReader(unpack(readSection(reader), MAX_WORLD_BYTES));
  const world = readState(state, map.terrain, format);
  state.end();
  demandConsistency(world);
  return world;
}

/** Reads a new file back, so that the limits of the format stand in its reader alone. */
export function checkReadable(
  name: string,
  file: Uint8Array,
  decode: (bytes: Uint8Array) => { readonly ok: true } | DecodeFailure,
): Uint8Array {
  const read = decode(file);
  if (!read.ok) throw new RangeError(`${name} cannot be saved: ${read.message}`);
  return file;
}

/**
 * A world as bytes that every later release can open.
 *
 * @group Files
 * @throws A `TypeError` when `world` is no world, and a `RangeError` when {@link decodeWorld} would
 * refuse it, as it does more than 32,768 sticks in all, 65,536 missiles in flight or 32 MiB of state.
 * @example
 * ```ts
 * import { createWorld, decodeWorld, encodeWorld, hashWorld } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const start = createWorld({ terrain: generateTerrain({ seed: 1, players: 2 }) });
 * const decoded = decodeWorld(encodeWorld(start));
 * if (decoded.ok) console.log(hashWorld(decoded.world) === hashWorld(start)); // true
 * ```
 */
export function encodeWorld(world: World): Uint8Array {
  const body = new ByteWriter();
  writeWorld(body, checkWorld(world));
  return checkReadable('world', wrapFile(FORMAT, body.finish()), decodeWorld);
}

/**
 * Opens what {@link encodeWorld} wrote.
 *
 * Bytes that are cut, altered or too large are refused.
 *
 * @group Files
 * @throws A `TypeError` when `bytes` is no `Uint8Array`.
 * @example
 * ```ts
 * import { createWorld, decodeWorld, encodeWorld } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const start = createWorld({ terrain: generateTerrain({ seed: 1, players: 2 }) });
 * const decoded = decodeWorld(encodeWorld(start).subarray(0, 100));
 * console.log(decoded.ok ? decoded.world.cycle : decoded.reason); // truncated
 * ```
 */
export function decodeWorld(bytes: Uint8Array): DecodedWorld {
  return refusing(() => {
    const { version, body } = unwrapFile(FORMAT, bytes);
    const reader = new ByteReader(body);
    const world = readWorld(reader, version);
    reader.end();
    return { ok: true, world };
  });
}
