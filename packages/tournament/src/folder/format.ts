// The JSON files of a tournament's folder, as docs/formats/files.md describes them.
import { join } from 'node:path';
import { BOT_KINDS } from '@bw/launch/internal';
import { decodeText, explainError, fileError, readFileBounded } from '@private/shell';
import { jsonText } from '@private/shell/game-files';
import * as v from 'valibot';
import { TournamentLimits } from '../limits.ts';
import { MAP_STYLES } from '../play/maps.ts';
import { countMatches } from '../schedule.ts';
import type { Folder } from './lock.ts';
import { MANIFEST } from './paths.ts';

export const FORMAT = { format: 'bw-tournament', version: 3 } as const;
/** Room for the largest entrant, in base 64. */
const MAX_JSON_BYTES = 48 * 1024 * 1024;
const { MaxEntrants, MaxMaps, MaxMatches, MaxPlayers, MaxRounds } = TournamentLimits;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const positive = v.pipe(count, v.minValue(1));
const budget = v.pipe(v.number(), v.minValue(1));
const digest = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));

const HEADER = v.object({ format: v.literal(FORMAT.format), version: positive });

const ENTRANT = v.object({
  /** Names its files and its seats. It is its place, until an earlier entrant is withdrawn. */
  id: count,
  name: v.string(),
  kind: v.picklist(BOT_KINDS),
  fingerprint: v.optional(digest),
});

const FIELDS = v.object({
  ...HEADER.entries,
  rules: positive,
  entrants: v.pipe(v.array(ENTRANT), v.minLength(2), v.maxLength(MaxEntrants)),
  maps: positive,
  seed: v.optional(v.string()),
  seedHash: v.optional(digest),
  style: v.picklist(MAP_STYLES),
  width: v.optional(positive),
  height: v.optional(positive),
  cycles: positive,
  players: v.optional(v.pipe(count, v.minValue(2), v.maxValue(MaxPlayers))),
  remoteWrites: v.optional(v.boolean()),
  budgets: v.optional(v.object({ connectMs: budget, thinkMs: budget, totalThinkMs: budget })),
  paintedMaps: v.optional(
    v.array(v.object({ map: positive, name: v.string(), fingerprint: digest })),
  ),
  rounds: v.optional(v.pipe(positive, v.maxValue(MaxRounds))),
  groups: v.optional(v.array(v.array(count))),
  leftOut: v.optional(v.array(v.object({ name: v.string(), reason: v.string() }))),
});

/** What makes a tournament the one that it is. */
export type Manifest = v.InferOutput<typeof FIELDS>;
export type Entrant = v.InferOutput<typeof ENTRANT>;

/** Exact for a round robin. Swiss rounds may need a few more, for an odd or a late entrant. */
export function plannedMatches({ entrants, maps, players = 2, rounds }: Manifest): number {
  const all = countMatches(entrants.length, maps, players);
  if (rounds === undefined) return all;
  return Math.min(all, Math.ceil((rounds * entrants.length) / players) * players * maps);
}

const WHOLE_MANIFEST = v.pipe(
  FIELDS,
  v.check(
    (each) => each.maps <= MaxMaps && plannedMatches(each) <= MaxMatches,
    'it has too many matches',
  ),
  v.check(({ seed, seedHash }) => (seed ?? seedHash) !== undefined, 'it has no seed'),
  v.check(
    ({ entrants }) => entrants.every(({ id }, place) => id > (entrants[place - 1]?.id ?? -1)),
    'its entrants are out of order',
  ),
  v.check(
    ({ entrants, players = 2, groups = [] }) =>
      players <= entrants.length &&
      groups.every(
        (group) => new Set(group.filter((place) => place < entrants.length)).size === players,
      ),
    'its entrants do not fill its groups',
  ),
);

const STANDING = v.object({
  race: count,
  rank: positive,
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
  seats: v.array(count),
  cycle: count,
  hash: v.string(),
  standings: v.array(STANDING),
  outcomes: v.array(OUTCOME),
  isolation: v.optional(v.picklist(['sandbox', 'process', 'in-process', 'not-needed'])),
  checksum: v.optional(v.string()),
});

/** A finished match. Its `seats` are the entrants' ids. */
export type MatchRecord = v.InferOutput<typeof RECORD>;

const STORED_BOT = v.union([
  v.object({ object: v.string() }),
  v.object({
    main: v.string(),
    files: v.array(v.object({ path: v.string(), isExecutable: v.boolean(), data: v.string() })),
  }),
]);

const SOURCE = v.object({
  name: v.string(),
  path: v.optional(v.string()),
  home: v.optional(v.string()),
  isWithdrawn: v.optional(v.boolean()),
});

/** Where an entrant came from, or one that was withdrawn. A built-in bot has no path. */
export type Source = v.InferOutput<typeof SOURCE>;

function readJson(path: string): unknown {
  const bytes = readFileBounded(path, MAX_JSON_BYTES);
  try {
    return JSON.parse(decodeText(bytes));
  } catch (error) {
    throw fileError('read', path, `it is damaged: ${explainError(error)}`);
  }
}

function checked<Value>(
  path: string,
  schema: v.GenericSchema<unknown, Value>,
  json = readJson(path),
): Value {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  throw fileError('read', path, `it is damaged${field ? ` at ${field}` : ''}: ${issue.message}`);
}

/** `convert` gets the JSON of any version up to the present one. */
export function readManifest(folder: string, convert: (json: object) => unknown): Manifest {
  const path = join(folder, MANIFEST);
  const json = readJson(path);
  const { version } = checked(path, HEADER, json);
  if (version <= FORMAT.version) return checked(path, WHOLE_MANIFEST, convert(json as object));
  const cause = `it is in format ${version}, and this release reads up to ${FORMAT.version}`;
  throw fileError('read', path, `${cause}: upgrade to open it`);
}

export function saveManifest(folder: Folder, manifest: Manifest): void {
  folder.write(MANIFEST, jsonText(tidyManifest(manifest), 2));
}

/** With its fields in the order of the format, whatever order they were given in. */
export const tidyManifest = (manifest: Manifest): Manifest => v.parse(FIELDS, manifest);
export const tidyRecord = (record: MatchRecord): MatchRecord => v.parse(RECORD, record);

export const readRecord = (path: string): MatchRecord => checked(path, RECORD);
export const readSources = (path: string): Source[] => checked(path, v.array(SOURCE));
export const readStoredBot = (path: string): v.InferOutput<typeof STORED_BOT> =>
  checked(path, STORED_BOT);
