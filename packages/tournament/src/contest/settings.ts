// From the options, and what the folder holds, to the settings and the maps of a tournament.
import { randomBytes } from 'node:crypto';
import { checkBudgets, sha256 } from '@bw/launch/internal';
import { Rules } from '@bw/server-core';
import { encodeTerrain } from '@bw/terrain';
import { FORMAT, type Manifest } from '../folder/format.ts';
import { loadMap, loadSeed } from '../folder/private.ts';
import type { Stored } from '../folder/upgrade.ts';
import { TournamentLimits } from '../limits.ts';
import type { Job } from '../play/job.ts';
import { generateMap, mapSeed, USUAL_RECIPE } from '../play/maps.ts';
import type { TournamentOptions } from './options.ts';

const USUAL_MAPS = 10;
const SECRET_BYTES = 16;
const NO_LIMIT = Number.MAX_SAFE_INTEGER;
/** A seed that holds this much chance cannot be found by trying seeds until a replay's map comes. */
const UNGUESSABLE = /[\da-f]{32}/i;
const BUDGET_FLAGS = {
  connectMs: 'connect',
  thinkMs: 'think',
  totalThinkMs: 'total-think',
} as const;
/** What no later command may change. */
const FIXED_FLAGS = ['style', 'width', 'height', 'cycles'] as const;

export interface Settings {
  /** Its entrants are those that the folder had. */
  readonly manifest: Manifest;
  /** Even a secret one. */
  readonly seed: string;
  /** Their files, by fingerprint. */
  readonly paintedMaps: ReadonlyMap<string, Uint8Array>;
}

function secretFrom(given = ''): string {
  const drawn = randomBytes(SECRET_BYTES).toString('hex');
  return UNGUESSABLE.test(given) ? given : given === '' ? drawn : `${given}-${drawn}`;
}

function begin(options: TournamentOptions): { manifest: Manifest; seed: string } {
  const given = options.seed?.toString();
  const { secretSeed = options.out !== undefined && given === undefined } = options;
  const { width, height, rounds, paintedMaps = [] } = options;
  const { style = USUAL_RECIPE.style, cycles = Rules.DefaultCycles } = options;
  const { players = paintedMaps[0]?.terrain.sites.length ?? 2 } = options;
  const seed = secretSeed ? secretFrom(given) : (given ?? USUAL_RECIPE.seed);
  const manifest: Manifest = {
    ...FORMAT,
    rules: Rules.Version,
    entrants: [],
    maps: 0,
    ...(secretSeed ? { seedHash: sha256(seed) } : { seed }),
    style,
    width,
    height,
    cycles,
    rounds,
    ...(players > 2 && { players }),
    ...(options.remoteWrites === false && { remoteWrites: false }),
  };
  return { manifest, seed };
}

const generatedMaps = ({ maps, paintedMaps = [] }: Manifest): number => maps - paintedMaps.length;

/** The first thing that keeps a stored tournament from going on as the wanted one. */
function conflictWith(
  stored: Manifest,
  seed: string,
  wanted: TournamentOptions,
): string | undefined {
  const { players = 2, remoteWrites = true, rounds } = stored;
  const differs = <Value>(given: Value | undefined, kept: Value): boolean =>
    given !== undefined && given !== kept;
  if (stored.rules !== Rules.Version) return `it plays by version ${stored.rules} of the rules`;
  const typed = stored.seedHash ? seed.replace(/-[\da-f]{32}$/, '') : seed;
  const isOtherSeed = [seed, typed].every((each) => differs(wanted.seed?.toString(), each));
  if (isOtherSeed || (wanted.secretSeed && !stored.seedHash))
    return stored.seedHash ? 'it has another, secret seed' : `it has --seed ${seed}`;
  const flag = FIXED_FLAGS.find((each) => differs(wanted[each], stored[each]));
  if (flag !== undefined)
    return stored[flag] === undefined ? `it has no --${flag}` : `it has --${flag} ${stored[flag]}`;
  if (differs(wanted.players, players)) return `it has --players ${players}`;
  if (differs(wanted.remoteWrites, remoteWrites))
    return `it is played ${remoteWrites ? 'without' : 'with'} --no-remote-writes`;
  for (const name of Object.keys(BUDGET_FLAGS) as (keyof typeof BUDGET_FLAGS)[]) {
    const [given, kept] = [wanted.budgets?.[name], stored.budgets?.[name]];
    if (given === undefined || kept === undefined || Math.min(given, NO_LIMIT) === kept) continue;
    return `it has --${BUDGET_FLAGS[name]}-timeout ${kept === NO_LIMIT ? 0 : kept / 1000}`;
  }
  if ((wanted.maps ?? Infinity) < generatedMaps(stored))
    return `it has --maps ${generatedMaps(stored)}`;
  if (wanted.rounds === undefined || wanted.rounds >= (rounds ?? Infinity)) return undefined;
  return rounds === undefined ? 'it has no --rounds' : `it has --rounds ${rounds}`;
}

function resume(
  { manifest: stored, privatePath }: Stored,
  options: TournamentOptions,
): { manifest: Manifest; seed: string } {
  const { out = '', rounds = stored.rounds } = options;
  const seed = stored.seed ?? loadSeed(privatePath, stored.seedHash as string);
  const conflict = conflictWith(stored, seed, options);
  if (conflict === undefined) return { manifest: { ...stored, rounds }, seed };
  throw new Error(`${out} holds another tournament: ${conflict}. Give another --out`);
}

/** New maps take the next numbers, so that those of the played ones never change. */
export async function resolveSettings(
  stored: Stored | undefined,
  options: TournamentOptions,
): Promise<Settings> {
  const { manifest, seed } = stored ? resume(stored, options) : begin(options);
  const { players = 2, budgets = checkBudgets(options.budgets) } = manifest;
  const { paintedMaps: given = [] } = options;
  const generated =
    options.maps ?? (stored || given.length > 0 ? generatedMaps(manifest) : USUAL_MAPS);
  // An impossible size is refused here, before anything is written.
  if (generated > 0) await generateMap({ ...manifest, seed }, players);

  const listed = [...(manifest.paintedMaps ?? [])];
  const files = new Map(
    listed.map(({ fingerprint }) => [fingerprint, loadMap(stored?.privatePath ?? '', fingerprint)]),
  );
  for (const { name, terrain } of given) {
    const sites = terrain.sites.length;
    if (sites !== players)
      throw new RangeError(
        `${name} must have ${players} sites, one for each player, and has ${sites}`,
      );
    const bytes = encodeTerrain(terrain);
    const fingerprint = sha256(bytes);
    if (!files.has(fingerprint))
      listed.push({ map: generated + listed.length + 1, name, fingerprint });
    files.set(fingerprint, bytes);
  }
  const maps = generated + listed.length;
  if (maps > TournamentLimits.MaxMaps)
    throw new RangeError(`that makes ${maps} maps, and the limit is ${TournamentLimits.MaxMaps}`);
  const grown = { ...manifest, maps, budgets, ...(listed.length > 0 && { paintedMaps: listed }) };
  return { manifest: grown, seed, paintedMaps: files };
}

export function mapOf({ manifest, seed, paintedMaps }: Settings, map: number): Job['map'] {
  const { style, width, height } = manifest;
  const painted = manifest.paintedMaps?.find((each) => each.map === map);
  const file = painted && paintedMaps.get(painted.fingerprint);
  return file
    ? Buffer.from(file).toString('base64')
    : { seed: mapSeed(seed, map), style, width, height };
}
