import type { Standing } from '@bw/server-core';
import { grouped } from '@private/checks';
import { decidingCriterion, RANKING_CRITERIA } from '../../outcome.ts';
import { badge, make, withAttributes } from '../dom.ts';

function spell(figure: number | boolean): string {
  if (typeof figure === 'number') return grouped(figure);
  return figure ? 'yes' : 'no';
}

/** A row for each figure that ranks, and a column for each player. The row that decided stands out. */
export function rankingTable(table: readonly Standing[], labels: readonly string[]): HTMLElement {
  const deciding = table[1]?.rank === 1 ? undefined : decidingCriterion(table);
  const players = table.map(({ race }) => {
    const heading = make('th', '', badge(race), make('div', 'name', labels[race]));
    return withAttributes(heading, { scope: 'col', title: labels[race] });
  });
  const rows = RANKING_CRITERIA.map((criterion) =>
    make(
      'tr',
      criterion === deciding ? 'deciding' : '',
      withAttributes(make('th', '', criterion.heading), { scope: 'row' }),
      ...table.map((standing) => make('td', '', spell(standing[criterion.field]))),
    ),
  );
  return withAttributes(make('table', 'ranking', make('tr', '', make('td'), ...players), ...rows), {
    'aria-label': 'The figures that rank, in the order in which they decide',
  });
}
