import type { KafkaEvent } from './kafka.ts';

/** One note of a tune. A square wave sounds most like the CPC. */
export type Note = readonly [hertz: number, milliseconds: number];

/**
 * A tune of ours for each type of event.
 *
 * @group Write a front end
 */
// biome-ignore format: a tune reads best on one line
export const KAFKA_JINGLES: Readonly<Record<KafkaEvent['type'], readonly Note[]>> = {
  moved: [[147, 20]],
  teleported: [[330, 35], [466, 35], [659, 35], [932, 35], [1319, 60]],
  exited: [[440, 90], [523, 90], [659, 90], [831, 220]],
  renounced: [[330, 140], [311, 140], [294, 140], [277, 300]],
  destroyed: [[110, 50], [78, 50], [98, 50], [55, 200]],
  trapped: [[233, 200], [165, 450]],
  free: [[440, 140], [554, 140], [659, 140], [880, 280], [659, 140], [880, 560]],
};
