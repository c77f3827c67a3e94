import { basename, join } from 'node:path';
import { resultsAsCsv, resultsAsJson } from '@bw/tournament/internal';
import { readTournament, runTournament, type TournamentResults } from '@bw/tournament/node';
import { counted } from '@private/checks';
import { print, writeFileAtomic } from '@private/shell';
import { readMap } from '../files/map.ts';
import { PLAIN_STYLE, styleOf } from '../terminal/style.ts';
import { playSeries, type SeriesFlags, showsProgress, warn } from './flags.ts';
import { formatFailures, formatLeftOut, resultsAsText } from './results.ts';

export interface TournamentFlags extends SeriesFlags {
  readonly map?: readonly string[];
  readonly players?: number;
  readonly rounds?: number;
  readonly secretSeed?: boolean;
  readonly out?: string;
  readonly resume?: boolean;
  readonly replace?: boolean;
}

function show(results: TournamentResults, { json, csv }: TournamentFlags): void {
  print(
    json ? resultsAsJson(results) : csv ? resultsAsCsv(results) : resultsAsText(results, styleOf()),
  );
  process.stderr.write(formatFailures(results) + formatLeftOut(results));
  if (!results.complete)
    warn(`The table is not final: it lacks ${counted(results.unplayed, 'match', 'matches')}.`);
}

export async function showTournament(folder: string, flags: TournamentFlags): Promise<void> {
  show(await readTournament(folder, { onNotice: warn }), flags);
}

function closingRemark({ complete }: TournamentResults, out: string | undefined): string {
  if (out === undefined) return 'Nothing was saved: --out FOLDER keeps the replays and results.';
  if (!complete) return 'Stopped: the same command goes on from here.';
  return `The replays and results are in ${out}. Their page is ${join(out, 'index.html')}.`;
}

export async function holdTournament(
  bots: readonly string[],
  flags: TournamentFlags,
): Promise<void> {
  const { out, map = [] } = flags;
  const paintedMaps = await Promise.all(
    map.map(async (path) => ({ name: basename(path), terrain: await readMap(path) })),
  );
  const results = await playSeries(flags, (options) =>
    runTournament({ ...flags, ...options, bots, paintedMaps }),
  );
  try {
    if (out !== undefined && results.complete) {
      const notes = formatFailures(results) + formatLeftOut(results);
      writeFileAtomic(join(out, 'results.txt'), resultsAsText(results, PLAIN_STYLE) + notes);
    }
  } finally {
    show(results, flags);
  }
  if (showsProgress(flags)) warn(`\n${closingRemark(results, out)}`);
}
