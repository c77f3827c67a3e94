import { locateNote, type Note, type Replay, replayNotes } from '@bw/server-core';
import type { Point } from '@bw/terrain';
import { plainText } from '../../words.ts';
import { countUpTo } from './story.ts';

/** So that a bot that writes on every round neither covers the match nor drowns the others. */
const MOST_OF_A_RACE = 3;

export interface ShownNote extends Pick<Note, 'cycle' | 'race' | 'text'> {
  /** On the map. */
  readonly place: Point | undefined;
}

/** By player, and then by cycle. */
export type Notes = readonly (readonly ShownNote[])[];

export function readNotes(replay: Replay): Notes {
  const notes = replay.names.map((): ShownNote[] => []);
  for (const note of replayNotes(replay)) {
    const { cycle, race, text } = note;
    const line = plainText(text.replace(/\s+/g, ' '));
    notes[race].push({ cycle, race, text: line, place: locateNote(replay, note) });
  }
  return notes;
}

/** Each race's latest notes among those written in the `lifetime` up to a cycle, oldest first. */
export function notesAt(notes: Notes, cycle: number, lifetime: number): ShownNote[] {
  const latest = notes.flatMap((own) => {
    const end = countUpTo(own, cycle);
    return own.slice(Math.max(0, end - MOST_OF_A_RACE), end);
  });
  return latest.filter((note) => cycle - note.cycle < lifetime).sort((a, b) => a.cycle - b.cycle);
}
