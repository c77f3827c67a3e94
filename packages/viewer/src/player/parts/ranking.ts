import type { Standing } from '@bw/server-core';
import { grouped } from '@private/checks';
import { decidingCriterion, RANKING_CRITERIA } from '../../outcome.ts';
import { badge, make } from '../dom.ts';

const LABEL = 'The figures that rank, in the order in which they decide';

function spell(figure: number | boolean): string {
  if (typeof figure === 'number') return grouped(figure);
  return figure ? 'yes' : 'no';
}

/** A row for each figure that ranks, and a column for each player. The row that decided stands out. */
export function rankingTable(table: readonly Standing[], labels: readonly string[]): HTMLElement {
  const deciding = table[1]?.rank === 1 ? undefined : decidingCriterion(table);
  const players = table.map(({ race }) => {
    const name = make('div', 'name', labels[race]);
    return make('th', { scope: 'col', title: labels[race] }, badge(race), name);
  });
  const rows = RANKING_CRITERIA.map((criterion) =>
    make(
      'tr',
      criterion === deciding ? 'deciding' : '',
      make('th', { scope: 'row' }, criterion.heading),
      ...table.map((standing) => make('td', {}, spell(standing[criterion.field]))),
    ),
  );
  const head = make('tr', {}, make('td'), ...players);
  return make('table', { class: 'ranking', 'aria-label': LABEL }, head, ...rows);
}
