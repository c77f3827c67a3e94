import { BOTS, champion } from '@bw/bots';
import { expect, it } from 'vitest';
import { SPARRING_BOTS } from '../sparring/index.ts';
import { mapOf, play } from './matches.ts';

const { miner, guard, raider, blaster } = BOTS;
// Matches against the hoarder run to the last cycle, so they are left to the benchmarks.
const { hoarder: _, ...fighters } = SPARRING_BOTS;
const RIVALS = Object.entries({ miner, guard, raider, blaster, ...fighters });

it.each(RIVALS)('the champion beats %s on four maps in five', async (_, rival) => {
  let wins = 0;
  for (const seed of [1, 2, 3, 4, 5]) {
    const seat = seed % 2;
    const bots = [rival, rival].with(seat, champion);
    const { standingOf } = await play({ terrain: mapOf('complex', seed), bots });
    if (standingOf(seat).rank < standingOf(1 - seat).rank) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(4);
});

it.each(Object.entries({ miner, guard, raider, blaster }))(
  'the champion destroys %s from both seats',
  async (_, rival) => {
    for (const seat of [0, 1]) {
      const bots = [rival, rival].with(seat, champion);
      const { standingOf } = await play({ terrain: mapOf('complex', 1), bots });
      expect(standingOf(seat).soleSurvivor).toBe(true);
    }
  },
);

it.each(['stalker', 'bombard', 'lancers', 'rush'])(
  '%s is a real opponent, which harms idle',
  async (name) => {
    const { standingOf } = await play({
      terrain: mapOf('flat'),
      bots: [SPARRING_BOTS[name], BOTS.idle],
    });
    expect(standingOf(0).computerDamage).toBeGreaterThan(0);
  },
);

it('raider cannot cross the depths', async () => {
  const { standingOf } = await play({ terrain: mapOf('depths'), bots: [raider, BOTS.idle] });
  expect(standingOf(0).computerDamage).toBe(0);
});
