import { MapLimits } from '@bw/terrain';
import {
  ByteReader,
  ByteWriter,
  type DecodeFailure,
  demand,
  type FileFormat,
  refusing,
  unwrapFile,
  wrapFile,
} from '@private/bytes';
import { pack, unpack } from '@private/bytes/packed';
import { readNumber } from '../saved/fields.ts';
import {
  checkReadable,
  MAX_WORLD_BYTES,
  readSection,
  readWorld,
  writeSection,
  writeWorld,
} from '../saved/world-file.ts';
import { readRound } from './log.ts';
import { MAX_NOTES_BYTES, readNotes, writeNotes } from './note-bytes.ts';
import {
  checkReplay,
  MAX_LOG_BYTES_EACH,
  MAX_NAME_LENGTH,
  type Replay,
  ROUNDS_PER_HASH,
  roundsTo,
} from './replay.ts';

// One more share covers the marks between rounds, and the request that took a player over its own.
const MAX_LOG_BYTES = (MapLimits.MaxSites + 1) * MAX_LOG_BYTES_EACH;
const FIRST_FORMAT_WITH_NOTES = 2;
const FORMAT: FileFormat = {
  name: 'a replay',
  magic: 'BWRP',
  version: 2,
  maxBodyBytes: MAX_LOG_BYTES + MAX_WORLD_BYTES + MAX_NOTES_BYTES,
};

/** What {@link decodeReplay} gives. */
export type DecodedReplay =
  | { readonly ok: true; readonly replay: Replay }
  | (DecodeFailure & { readonly replay?: undefined });

function writeHash(writer: ByteWriter, hash: string): void {
  writer.u32(Number.parseInt(hash.slice(0, 8), 16)).u32(Number.parseInt(hash.slice(8), 16));
}

function readHash(reader: ByteReader): string {
  return [reader.u32(), reader.u32()].map((half) => half.toString(16).padStart(8, '0')).join('');
}

/**
 * Writes a replay as bytes that every later release can open.
 *
 * @group Replays
 * @throws A `TypeError` if `replay` is not a replay, and a `RangeError` if {@link decodeReplay} would
 * refuse it, as it does a first world that {@link encodeWorld} cannot save.
 * @example
 * ```ts
 * import { miner, raider } from '@bw/bots';
 * import { decodeReplay, encodeReplay, playMatch } from '@bw/server-core';
 * import { generateTerrain } from '@bw/terrain';
 *
 * const terrain = generateTerrain({ seed: 1 });
 * const { replay } = await playMatch({ terrain, bots: [miner, raider], cycles: 8400 });
 * const decoded = decodeReplay(encodeReplay(replay));
 * console.log(decoded.ok ? decoded.replay.lastCycle : decoded.message); // 8400
 * ```
 */
export function encodeReplay(replay: Replay): Uint8Array {
  const { start, lastCycle, hash, names, internal } = checkReplay(replay);
  const body = new ByteWriter();
  writeWorld(body, start);
  for (const name of names) body.text(name);
  body.u32(lastCycle);
  for (const each of [...internal.hashes, hash]) writeHash(body, each);
  writeSection(body, pack(internal.log));
  writeSection(body, pack(writeNotes(internal.notes)));
  return checkReadable('replay', wrapFile(FORMAT, body.finish()), decodeReplay);
}

/**
 * Opens what {@link encodeReplay} wrote.
 *
 * Bytes that are cut, altered or too large (176 MiB, or 144 MiB of requests) are refused. It does not play the match:
 * {@link verifyReplay} does.
 *
 * @group Replays
 * @throws A `TypeError` if `bytes` is not a `Uint8Array`.
 * @example
 * ```ts
 * import { decodeReplay } from '@bw/server-core';
 *
 * const decoded = decodeReplay(new Uint8Array([1, 2, 3]));
 * console.log(decoded.ok ? decoded.replay.names : decoded.reason); // wrong-format
 * ```
 */
export function decodeReplay(bytes: Uint8Array): DecodedReplay {
  return refusing(() => {
    const { version, body } = unwrapFile(FORMAT, bytes);
    const reader = new ByteReader(body);
    const start = readWorld(reader, version);
    const names = start.terrain.sites.map(() => reader.text(MAX_NAME_LENGTH));
    const lastCycle = readNumber(reader, 'the last cycle', start.cycle, start.cycles);
    const rounds = roundsTo(start, lastCycle);
    const hashes = Array.from({ length: Math.floor(rounds / ROUNDS_PER_HASH) }, () =>
      readHash(reader),
    );
    const hash = readHash(reader);
    const log = unpack(readSection(reader), MAX_LOG_BYTES);
    const notes =
      version < FIRST_FORMAT_WITH_NOTES
        ? []
        : readNotes(unpack(readSection(reader), MAX_NOTES_BYTES), start, lastCycle);
    reader.end();
    const entries = new ByteReader(log);
    for (let round = 0; round < rounds; round++) readRound(entries, start.players);
    demand(entries.remaining === 0, 'it has requests past its last cycle');
    return {
      ok: true,
      replay: { start, lastCycle, hash, names, internal: { log, hashes, notes } },
    };
  });
}
