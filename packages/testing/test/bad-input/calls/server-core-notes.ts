import { replay } from '../samples.ts';
import { good } from '../table.ts';

export const entry = '@bw/server-core';

export const calls = {
  replayNotes: good({ replay }),
  locateNote: good(
    { replay, note: { race: 0, x: 1, y: 2 } },
    { 'note.x': 'negative huge', 'note.y': 'negative huge' },
  ),
};
