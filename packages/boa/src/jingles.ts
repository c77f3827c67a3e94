import type { BoaEvent } from './boa.ts';

/** One note of a tune. A square wave sounds most like the CPC. */
export type Note = readonly [hertz: number, milliseconds: number];

/**
 * A tune for each type of event.
 *
 * Losing gets the playground's "na na-na na-nère".
 *
 * @group Write a front end
 */
// biome-ignore format: a tune reads best on one line
export const BOA_JINGLES: Readonly<Record<BoaEvent['type'], readonly Note[]>> = {
  started: [[392, 60], [523, 90]],
  ate: [[659, 40], [880, 60]],
  record: [[784, 70], [988, 70], [1175, 140]],
  lost: [[392, 280], [330, 190], [440, 100], [392, 280], [330, 450]],
  won: [[523, 120], [659, 120], [784, 120], [1047, 240], [784, 120], [1047, 480]],
};
