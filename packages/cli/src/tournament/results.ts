import { safeText } from '@private/shell';
import { counted, grouped, jsonText } from '../terminal/format.ts';
import type { Style } from '../terminal/style.ts';
import { type Column, formatTable } from '../terminal/table.ts';
import { stemOf } from './folder.ts';
import { FORMAT, type Manifest, type MatchRecord } from './format.ts';
import { mapSeed } from './schedule.ts';
import { type Row, winnerOf } from './tally.ts';

export interface Results {
  readonly manifest: Manifest;
  /** The finished matches, in the order of the schedule. */
  readonly records: readonly MatchRecord[];
  readonly unplayed: number;
  readonly table: readonly Row[];
}

const CSV_FIELDS: readonly (keyof Row)[] = [
  'rank',
  'name',
  'played',
  'wins',
  'draws',
  'losses',
  'points',
  'rating',
  'low',
  'high',
  'failures',
];

/** With more entrants, the grid of their meetings would not fit a screen. */
const MOST_IN_GRID = 10;

function csvText(text: string): string {
  // A spreadsheet would run a cell that starts like a formula, in either width of sign.
  const inert = safeText(text).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");
  return `"${inert.replaceAll('"', '""')}"`;
}

export function resultsAsCsv({ table }: Results): string {
  const rows = table.map((row) =>
    CSV_FIELDS.map((field) => (field === 'name' ? csvText(row.name) : row[field])),
  );
  return [CSV_FIELDS, ...rows].map((cells) => `${cells.join(',')}\n`).join('');
}

export function resultsAsJson({ manifest, records, unplayed, table }: Results): string {
  const matches = records.map((record) => {
    const { map, seats, cycle, hash } = record;
    const replay = `${stemOf(manifest, record)}.bwr`;
    const seed = mapSeed(manifest.seed, map);
    return { map, seed, seats, winner: winnerOf(record) ?? null, cycle, hash, replay };
  });
  const complete = unplayed === 0;
  return jsonText({ ...manifest, format: `${FORMAT.format}-results`, complete, table, matches }, 2);
}

function formatGrid(table: readonly Row[], name: Column<Row>, style: Style): string {
  const rivals = table.map(
    (rival, line): Column<Row> => ({
      title: String(line + 1),
      cell: (row) => (row === rival ? style.dim('·') : String(row.against[rival.entrant])),
    }),
  );
  const line: Column<Row> = { title: '', cell: (row) => style.dim(String(table.indexOf(row) + 1)) };
  return formatTable([line, { ...name, title: 'Points against' }, ...rivals], table, style);
}

/** The first failure of each entrant that had any. */
export function formatFailures({ records, table }: Results): string {
  const failing = table.filter(({ failures }) => failures > 0);
  const lines = failing.map(({ name, entrant, failures }) => {
    const outcomes = records.map(({ map, seats, outcomes }) => ({
      map,
      ...outcomes[seats.indexOf(entrant)],
    }));
    const first = outcomes.find(({ status }) => status === 'failed');
    const times = counted(failures, 'match', 'matches');
    return `${safeText(`${name} failed in ${times}, first on map ${first?.map}: ${first?.message}`)}\n`;
  });
  return lines.join('');
}

export function resultsAsText(
  { manifest, records, unplayed, table }: Results,
  style: Style,
): string {
  const { entrants, maps, seed, cycles } = manifest;
  const all = records.length + unplayed;
  const played = `${unplayed > 0 ? `${grouped(records.length)} of ` : ''}${grouped(all)} matches`;
  const title = `Tournament of ${entrants.length} bots: ${played}`;
  const setting = `${counted(maps, `${manifest.style} map`)}, seed ${safeText(seed)}, both seats, ${counted(cycles, 'cycle')} at most`;
  const name: Column<Row> = { title: 'Bot', isText: true, cell: (row) => safeText(row.name) };
  const figure = (heading: string, field: keyof Row): Column<Row> => ({
    title: heading,
    cell: (row) => String(row[field]),
  });
  const columns: Column<Row>[] = [
    ...[figure('Rank', 'rank'), name, figure('Wins', 'wins'), figure('Draws', 'draws')],
    ...[figure('Losses', 'losses'), figure('Points', 'points')],
    { title: 'Rating', cell: (row) => style.bold(String(row.rating)) },
    { title: '95% interval', cell: ({ low, high }) => `${low} to ${String(high).padStart(4)}` },
    ...(table.some(({ failures }) => failures > 0) ? [figure('Failures', 'failures')] : []),
  ];
  const grid =
    table.length > 2 && table.length <= MOST_IN_GRID ? `\n${formatGrid(table, name, style)}` : '';
  return `${style.bold(title)}\n${style.dim(setting)}\n\n${formatTable(columns, table, style)}${grid}`;
}
