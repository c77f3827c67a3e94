// The JSON files of a tournament's folder, as docs/tournaments.md describes them.
import { fileError, readFileBounded } from '@private/shell';
import * as v from 'valibot';
import { MAP_STYLES } from '../maps/generate.ts';
import { countMatches, TournamentLimits } from './schedule.ts';

export const FORMAT = { format: 'bw-tournament', version: 1 } as const;
const MAX_JSON_BYTES = 1024 * 1024;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const positive = v.pipe(count, v.minValue(1));

const HEADER = v.object({ format: v.literal(FORMAT.format), version: positive });

const ENTRANT = v.object({
  name: v.string(),
  kind: v.picklist(['built-in', 'program', 'module', 'executable']),
  fingerprint: v.optional(v.string()),
});

const MANIFEST = v.pipe(
  v.object({
    ...HEADER.entries,
    rules: positive,
    entrants: v.pipe(v.array(ENTRANT), v.minLength(2), v.maxLength(TournamentLimits.MaxEntrants)),
    maps: positive,
    seed: v.string(),
    style: v.picklist(MAP_STYLES),
    width: v.optional(positive),
    height: v.optional(positive),
    cycles: positive,
  }),
  v.check(
    ({ entrants, maps }) => countMatches(entrants.length, maps) <= TournamentLimits.MaxMatches,
    'it has too many matches',
  ),
);

const STANDING = v.object({
  race: v.pipe(count, v.maxValue(1)),
  rank: v.pipe(positive, v.maxValue(2)),
  soleSurvivor: v.boolean(),
  computersDestroyed: count,
  computerDamage: count,
  robotsDestroyed: count,
  robots: count,
  robotHealth: count,
});

const OUTCOME = v.object({
  status: v.picklist(['played', 'left', 'failed']),
  cycle: count,
  message: v.optional(v.string()),
});

const RECORD = v.object({
  map: positive,
  seats: v.strictTuple([count, count]),
  cycle: count,
  hash: v.string(),
  standings: v.pipe(
    v.array(STANDING),
    v.check(
      (both) => both.length === 2 && both[0].rank === 1 && both[0].race !== both[1].race,
      'it must rank both races, best first',
    ),
  ),
  outcomes: v.pipe(v.array(OUTCOME), v.length(2)),
});

export type Entrant = v.InferOutput<typeof ENTRANT>;
/** What makes a tournament the one that it is. */
export type Manifest = v.InferOutput<typeof MANIFEST>;
/** A finished match. */
export type MatchRecord = v.InferOutput<typeof RECORD>;

/** Editors on Windows may have added a byte order mark, or saved as UTF-16. */
function decodeText(bytes: Uint8Array): string {
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0] as 254 | 255] ?? 'utf-8';
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

function readJson(path: string): unknown {
  const bytes = readFileBounded(path, MAX_JSON_BYTES);
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    throw fileError('read', path, 'it is damaged: it is not JSON in UTF-8');
  }
}

function checked<Value>(path: string, schema: v.GenericSchema<Value>, json: unknown): Value {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  throw fileError('read', path, `it is damaged${field ? ` at ${field}` : ''}: ${issue.message}`);
}

export function readManifest(path: string): Manifest {
  const json = readJson(path);
  const { version } = checked(path, HEADER, json);
  if (version <= FORMAT.version) return checked(path, MANIFEST, json);
  const cause = `it is in format ${version}, and this release reads up to ${FORMAT.version}`;
  throw fileError('read', path, `${cause}: upgrade to open it`);
}

export function readRecord(path: string): MatchRecord {
  return checked(path, RECORD, readJson(path));
}
