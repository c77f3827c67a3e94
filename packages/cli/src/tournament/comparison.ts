import type { ComparedMap, Comparison } from '@bw/tournament/node';
import { counted, listed } from '@private/checks';
import { safeText } from '@private/shell';
import type { Style } from '../terminal/style.ts';
import { type Column, formatTable } from '../terminal/table.ts';

const COLUMNS: readonly Column<ComparedMap>[] = [
  { title: 'Map', cell: ({ map }) => String(map) },
  { title: '--seed', isText: true, cell: ({ seed }) => safeText(seed) },
  { title: 'New', cell: ({ newPoints }) => String(newPoints) },
  { title: 'Old', cell: ({ oldPoints }) => String(oldPoints) },
  { title: 'Better', isText: true, cell: (map) => (map.newPoints > map.oldPoints ? 'new' : 'old') },
];

function formatVerdict({ better, confidence, names }: Comparison): string {
  const [newName, oldName] = names.map(safeText);
  const sureness = `${Math.floor(1000 * confidence) / 10}% confidence`;
  if (better === 'new') return `The new version, ${newName}, is better, with ${sureness}.`;
  if (better === 'old') return `The old version, ${oldName}, is better, with ${sureness}.`;
  if (better === 'same') return `${newName} and ${oldName} score the same on every map.`;
  return `Too close to call, with ${sureness} of the 95% needed: more --maps may tell.`;
}

export function formatComparison(comparison: Comparison, style: Style): string {
  const { maps, gained, lost } = comparison;
  const [newName, oldName, ...rivals] = comparison.names.map(safeText);
  const opponents = rivals.length > 0 ? `each against ${listed(rivals)}` : 'head to head';
  const title = `${newName} (new) and ${oldName} (old), ${opponents}, from both seats`;
  const differing = maps.filter(({ newPoints, oldPoints }) => newPoints !== oldPoints);
  const table = differing.length > 0 ? `${formatTable(COLUMNS, differing, style)}\n` : '';
  const level = maps.length - differing.length;
  const count = `Of ${counted(maps.length, 'map')}, the new one did better on ${gained}, worse on ${lost} and the same on ${level}.`;
  return `${style.dim(title)}\n\n${table}${count}\n${style.bold(formatVerdict(comparison))}\n`;
}
