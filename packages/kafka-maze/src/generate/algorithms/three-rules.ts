import type { RandomStream } from '@retro/rng';
import type { MazeDraft } from '../draft.ts';
import { begin } from './carving.ts';

/**
 * Draws 32 bits, each 1 with exactly the given chance, from about 7 words. A bit is settled by the
 * nth word once in 2^n times, and then takes the nth binary digit of the chance.
 */
function drawBits(stream: RandomStream, chance: number): number {
  let bits = 0;
  for (let unsettled = -1, digits = chance; unsettled; ) {
    const settled = unsettled & stream.next();
    unsettled ^= settled;
    digits *= 2;
    if (digits >= 1) {
      digits--;
      bits |= settled;
    }
  }
  return bits;
}

function drawDoors(draft: MazeDraft): void {
  const { columns, rows, width, cells, wrap, stream, wallChance } = draft;
  let bits = 0;
  let used = 0;
  // The draft already obeys the first two rules.
  for (let y = 1; y < 2 * rows; y++) {
    const firstDoor = y % 2 ? (wrap ? 0 : 2) : 1;
    const end = y * width + 2 * columns;
    for (let cell = y * width + firstDoor; cell < end; cell += 2) {
      if (!(used++ & 31)) bits = drawBits(stream, wallChance);
      cells[cell] = bits & 1;
      bits >>= 1;
    }
  }
}

/**
 * The generator of Kafka (1988), and the default. A cell whose x and y are both even is a wall, one
 * whose x and y are both odd is open, and any other is a wall 3 times in 10 (`wallChance`). Its
 * mazes are airy, with many loops. `generateMaze` then opens the pockets that it seals.
 *
 * @group Choose an algorithm
 * @throws TypeError if it is not given a draft.
 * @example
 * ```ts
 * import { generateMaze, threeRules } from '@retro/kafka-maze';
 *
 * const maze = generateMaze({ seed: 1, algorithm: threeRules });
 * ```
 */
export function threeRules(draft: MazeDraft): void {
  begin(draft);
  const { cells, sides, random, wallChance, tracer } = draft;
  if (!sides) drawDoors(draft);
  else for (let door = 0; door < cells.length; door++) cells[door] = +(random() < wallChance);
  tracer?.sync();
}
