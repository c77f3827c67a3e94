import { basename, join } from 'node:path';
import { privateFolderOf, resultsAsCsv, resultsAsJson } from '@bw/tournament/internal';
import { readTournament, runTournament, type TournamentResults } from '@bw/tournament/node';
import { counted } from '@private/checks';
import { print } from '@private/shell';
import { readMap } from '../files/map.ts';
import { PLAIN_STYLE, styleOf } from '../terminal/style.ts';
import { warn } from '../terminal/warn.ts';
import { playSeries, type SeriesFlags, showsProgress } from './flags.ts';
import { formatFaults, resultsAsText } from './results.ts';

export interface TournamentFlags extends SeriesFlags {
  readonly map?: readonly string[];
  readonly out?: string;
  readonly resume?: boolean;
  readonly withdraw?: readonly string[];
}

function show(results: TournamentResults, { json, csv }: TournamentFlags): void {
  print(
    json ? resultsAsJson(results) : csv ? resultsAsCsv(results) : resultsAsText(results, styleOf()),
  );
  process.stderr.write(formatFaults(results));
  if (!results.complete)
    warn(`The table is not final: it lacks ${counted(results.unplayed, 'match', 'matches')}.`);
}

export async function showTournament(folder: string, flags: TournamentFlags): Promise<void> {
  show(await readTournament(folder, { onNotice: warn }), flags);
}

function closingRemark({ complete }: TournamentResults, out: string | undefined): string {
  if (out === undefined) return 'Nothing was saved: --out FOLDER keeps the replays and results.';
  if (!complete) return 'Stopped: the same command goes on from here.';
  return `The results are in ${out}, which is fit to publish. Their page is ${join(out, 'index.html')}.\nKeep ${privateFolderOf(out)} to yourself: it is needed to go on.`;
}

export async function holdTournament(
  bots: readonly string[],
  flags: TournamentFlags,
): Promise<void> {
  const { out, map = [] } = flags;
  const paintedMaps = map.map((path) => ({ name: basename(path), terrain: readMap(path) }));
  const asText = (results: TournamentResults): string =>
    resultsAsText(results, PLAIN_STYLE) + formatFaults(results);
  const results = await playSeries(flags, (options) =>
    runTournament({ ...options, bots, paintedMaps, asText }),
  );
  show(results, flags);
  if (showsProgress(flags)) warn(`\n${closingRemark(results, out)}`);
}
