import { availableParallelism, cpus, totalmem } from 'node:os';
import { formatNumber } from './format.ts';
import type { Goal, Row } from './row.ts';

const HEADINGS = ['Work', 'Beside', 'Ratio', 'Target', 'Aim', 'Result', 'Figures'];
const GIBIBYTE = 2 ** 30;

const times = (ratio: number): string => `${formatNumber(ratio)}×`;

function judge(ratio: number, goal: Goal | undefined): string[] {
  if (!goal) return ['', '', ''];
  const isFloor = 'atLeast' in goal;
  const target = isFloor ? goal.atLeast : goal.atMost;
  const reaches = (line: number): boolean => (isFloor ? ratio >= line : ratio <= line);
  const met = goal.aim !== undefined && reaches(goal.aim) ? 'met, aim too' : 'met';
  return [
    `${isFloor ? '≥' : '≤'} ${times(target)}`,
    goal.aim === undefined ? '' : times(goal.aim),
    reaches(target) ? met : 'MISSED',
  ];
}

/** A Markdown table, aligned so that it also reads well in a terminal. */
export function formatTable(rows: readonly Row[]): string {
  const body = rows.map(({ work, beside, ratio, goal, detail = '' }) => [
    work,
    beside,
    times(ratio),
    ...judge(ratio, goal),
    detail,
  ]);
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...body.map((cells) => cells[column].length)),
  );
  return [HEADINGS, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}

export function describeHardware(): string {
  const processor = cpus()[0]?.model.trim() ?? 'unknown processor';
  const memory = `${Math.round(totalmem() / GIBIBYTE)} GiB`;
  const system = `${process.platform} ${process.arch}, Node ${process.versions.node}`;
  return `${processor}, ${availableParallelism()} cores, ${memory}, ${system}`;
}
