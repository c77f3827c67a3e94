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
import { formatFor } from '../saved/state-bytes.ts';
import {
  MAX_WORLD_BYTES,
  readSection,
  readWorld,
  writeSection,
  writeWorld,
} from '../saved/world-file.ts';
import { readRound } from './log.ts';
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
const FORMAT: FileFormat = {
  name: 'a replay',
  magic: 'BWRP',
  version: 2,
  maxBodyBytes: MAX_LOG_BYTES + MAX_WORLD_BYTES,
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
 * A replay as bytes that every later release can open.
 *
 * @example
 * ```ts
 * const decoded = decodeReplay(encodeReplay(match.replay));
 * if (!decoded.ok) console.error(decoded.message);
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
  return wrapFile({ ...FORMAT, version: formatFor(start) }, body.finish());
}

/**
 * Opens what {@link encodeReplay} wrote. Bytes that are cut, altered or too large are refused. It does
 * not play the match: {@link verifyReplay} does.
 *
 * @example
 * ```ts
 * const decoded = decodeReplay(bytes);
 * console.log(decoded.ok ? decoded.replay.names : decoded.message);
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
    reader.end();
    const entries = new ByteReader(log);
    for (let round = 0; round < rounds; round++) readRound(entries, start.players);
    demand(entries.remaining === 0, 'it has requests past its last cycle');
    return { ok: true, replay: { start, lastCycle, hash, names, internal: { log, hashes } } };
  });
}
