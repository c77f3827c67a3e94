import type { TableRow as Row } from '@bw/tournament';
import { describeSettings } from '@bw/tournament/internal';
import type { TournamentResults } from '@bw/tournament/node';
import { counted, grouped, listed } from '@private/checks';
import { safeText } from '@private/shell';
import type { Style } from '../terminal/style.ts';
import { type Column, formatTable } from '../terminal/table.ts';

/** With more entrants, the grid of their meetings would not fit a screen. */
const MOST_IN_GRID = 10;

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

/** The first failure of each entrant that had any, and those that were left out. */
export function formatFaults({ table, matches, failures, leftOut }: TournamentResults): string {
  const lines = table.flatMap((row) => {
    const first = failures.find(({ entrant }) => entrant === row.entrant);
    if (first === undefined) return [];
    const times = counted(row.failures, 'match', 'matches');
    return `${row.name} failed in ${times}, first on map ${matches[first.match].map}: ${first.message}`;
  });
  if (leftOut?.length) lines.push(`Left out: ${listed(leftOut.map(({ name }) => name))}.`);
  return lines.map((line) => `${safeText(line)}\n`).join('');
}

export function resultsAsText(results: TournamentResults, style: Style): string {
  const { entrants, matches, unplayed, table, seed } = results;
  const all = matches.length + unplayed;
  const played = `${unplayed > 0 ? `${grouped(matches.length)} of ` : ''}${grouped(all)} matches`;
  const title = `Tournament of ${entrants.length} bots: ${played}`;
  const { maps, rules } = describeSettings(results);
  const origin = seed === undefined ? 'a secret seed' : `seed ${safeText(seed)}`;
  const isSeeded = results.maps > (results.paintedMaps?.length ?? 0);
  const setting = [maps, ...(isSeeded ? [origin] : []), ...rules].join(', ');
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
