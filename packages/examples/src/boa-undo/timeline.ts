import { type Boa, boaMazeOptions, createBoa, type Direction, stepBoa } from '@retro/boa';
import { generateMaze } from '@retro/kafka-maze';

/** A game and its past. Old states stay valid, so undo is nothing more than keeping them. */
export interface Timeline {
  readonly boa: Boa;
  readonly past?: Timeline;
}

export function begin(seed: string): Timeline {
  // A boa cannot back out of a dead end, so braid opens them all.
  const walls = generateMaze({ width: 25, height: 13, seed, braid: 1 });
  return { boa: createBoa({ seed, time: false, ...boaMazeOptions(walls) }) };
}

export function move(timeline: Timeline, direction: Direction): Timeline {
  const boa = stepBoa(timeline.boa, direction);
  // A game that is over comes back as it was, and leaves nothing to undo.
  return boa === timeline.boa ? timeline : { boa, past: timeline };
}

export function undo(timeline: Timeline): Timeline {
  return timeline.past ?? timeline;
}
