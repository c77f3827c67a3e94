// A note is a u32 cycle, a byte with the race and HAS_PLACE, the place if it has one, then its text.
import { MapLimits } from '@bw/terrain';
import { ByteReader, ByteWriter, demand } from '@private/bytes';
import { readNumber } from '../saved/fields.ts';
import type { World } from '../world/world.ts';
import { MAX_NOTE_LENGTH, MAX_NOTES_EACH, type Note } from './note.ts';

const HAS_PLACE = 0x80;
const LONGEST_NOTE_BYTES = 4 + 1 + 4 + 4 + 2 * MAX_NOTE_LENGTH;
export const MAX_NOTES_BYTES: number =
  MapLimits.MaxSites * (MAX_NOTES_EACH + 1) * LONGEST_NOTE_BYTES;

export function writeNotes(notes: readonly Note[]): Uint8Array {
  const writer = new ByteWriter();
  for (const { cycle, race, text, x, y } of notes) {
    writer.u32(cycle);
    if (x === undefined || y === undefined) writer.u8(race);
    else
      writer
        .u8(race | HAS_PLACE)
        .u16(x)
        .u16(y);
    writer.text(text);
  }
  return writer.finish();
}

/** Undoes `writeNotes`, or throws a `Refusal`. */
export function readNotes(bytes: Uint8Array, start: World, lastCycle: number): Note[] {
  const reader = new ByteReader(bytes);
  const counts = new Array<number>(start.players).fill(0);
  const notes: Note[] = [];
  while (reader.remaining > 0) {
    const cycle = readNumber(
      reader,
      "a note's cycle",
      notes.at(-1)?.cycle ?? start.cycle,
      lastCycle,
    );
    const head = reader.u8();
    const race = head & ~HAS_PLACE;
    demand(race < start.players, 'a note is from no player');
    demand(counts[race]++ <= MAX_NOTES_EACH, 'a player has too many notes');
    const [x, y] = head === race ? [] : Int16Array.from(reader.words(2));
    const text = reader.text(MAX_NOTE_LENGTH);
    notes.push(head === race ? { cycle, race, text } : { cycle, race, text, x, y });
  }
  return notes;
}
