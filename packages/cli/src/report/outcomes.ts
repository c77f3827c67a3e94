import type { BotOutput } from '@bw/launch';
import type { BotOutcome } from '@bw/server-core';
import { counted, grouped } from '@private/checks';
import { safeLines, safeText } from '@private/shell';

const LINES_SHOWN = 10;
const CHARACTERS_SHOWN = 200;

function shortened(line: string): string {
  return line.length > CHARACTERS_SHOWN ? `${line.slice(0, CHARACTERS_SHOWN)}…` : line;
}

/** What became of a bot that did not play to the end. */
export function formatDeparture(
  { status, cycle, message = '' }: BotOutcome,
  label: string,
): string {
  if (status === 'played') return '';
  if (status === 'left') return `${label} left at cycle ${grouped(cycle)}; its robots played on.\n`;
  const reason = message
    .split('\n')
    .slice(0, LINES_SHOWN)
    .map(shortened)
    .map(safeText)
    .join('\n  ');
  return `${label} failed at cycle ${grouped(cycle)}: ${reason}\n`;
}

/** What a bot printed, behind a margin so that it cannot pass for the report. */
export function formatOutput(output: BotOutput, label: string, isVerbose: boolean): string {
  if (output.text === '') return '';
  const all = safeLines(output.text).replace(/\n$/, '').split('\n');
  const lines = isVerbose ? all : all.slice(-LINES_SHOWN).map(shortened);
  const notes = [
    lines.length < all.length &&
      `the last ${lines.length} of ${counted(all.length, 'line')}: --verbose shows them all`,
    output.omittedBytes > 0 && `${counted(output.omittedBytes, 'byte')} were not kept`,
  ].filter(Boolean);
  const title = `${label} printed${notes.length > 0 ? ` (${notes.join('; ')})` : ''}:`;
  return [title, ...lines.map((line) => `  │ ${line}`), ''].join('\n');
}
