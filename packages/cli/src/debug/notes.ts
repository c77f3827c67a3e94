import type { Session } from '@bw/debugger';
import type { Note } from '@bw/server-core';
import { counted, grouped } from '@private/checks';
import { describeNote } from '../report/narrator.ts';
import type { Match } from './state.ts';

const SHOWN_ON_ARRIVAL = 5;

function showLatest(match: Match, notes: readonly Note[], count: number): string[] {
  const left = notes.length - count;
  const rows = notes.slice(-count).map((note) => {
    const who = `player ${note.race}`;
    return `On cycle ${grouped(note.cycle)}, ${describeNote(match.replay, note, who)}`;
  });
  return left > 0 ? [`(${counted(left, 'earlier note')}: "notes N" shows N)`, ...rows] : rows;
}

/** Those of the robot's own computer that a move has passed over or, going back, has come to. */
export function showPassedNotes(match: Match | undefined, from: number, to: Session): string[] {
  if (!match) return [];
  const after = Math.min(from, to.cycle - 1);
  const passed = match.notes.filter(
    ({ race, cycle }) => race === to.race && cycle > after && cycle <= to.cycle,
  );
  return showLatest(match, passed, SHOWN_ON_ARRIVAL);
}

/** The latest of every computer. */
export function showNotes(match: Match, { cycle }: Session, count: number): string[] {
  const written = match.notes.filter((note) => note.cycle <= cycle);
  if (written.length > 0) return showLatest(match, written, count);
  const [first] = match.notes;
  return [first ? `The first note is on cycle ${grouped(first.cycle)}.` : 'No bot wrote a note.'];
}
