import { checkRoutes, type RouteCheck, type Terrain } from '@bw/terrain';
import { grouped, listed } from '@private/checks';
import { print, UserError } from '@private/shell';
import type { Style } from '../terminal/style.ts';
import { type Column, formatTable } from '../terminal/table.ts';

function figure(title: string, field: 'length' | 'metal' | 'bridges'): Column<RouteCheck> {
  return { title, cell: ({ route }) => (route ? grouped(route[field]) : '-') };
}

const COLUMNS: readonly Column<RouteCheck>[] = [
  { title: 'Route', isText: true, cell: ({ from, to }) => `site ${from} to site ${to}` },
  figure('Pixels', 'length'),
  figure('Through metal', 'metal'),
  figure('Bridges', 'bridges'),
];

/** Prints the route from each site to its neighbours, and throws if one is missing. */
export function reportRoutes(terrain: Terrain, style: Style): void {
  if (terrain.sites.length === 0) throw new UserError('the map has no site to start a route from');
  const checks = checkRoutes(terrain);
  print(checks.length > 0 ? formatTable(COLUMNS, checks, style) : 'A lone site needs no route.\n');
  const missing = checks.filter(({ route }) => !route);
  if (missing.length === 0) return;
  const legs = missing.map(({ from, to }) => `from site ${from} to site ${to}`);
  throw new UserError(`no route was found ${listed(legs)}`);
}
