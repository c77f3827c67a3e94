import { BOTS, champion } from '@bw/bots';
import { expect, it } from 'vitest';
import { SPARRING_BOTS } from '../sparring/index.ts';
import { mapOf, play } from './matches.ts';

const { miner, guard, raider, blaster } = BOTS;
const RIVALS = Object.entries({ miner, guard, raider, blaster, ...SPARRING_BOTS });

it.each(RIVALS)('the champion beats %s from both seats', async (_, rival) => {
  for (const seat of [0, 1]) {
    const bots = [rival, rival].with(seat, champion);
    const { standingOf } = await play({ terrain: mapOf('complex', 1 + seat), bots });
    expect([standingOf(seat).rank, standingOf(1 - seat).rank]).toEqual([1, 2]);
  }
});

it.each(['stalker', 'lancers'])('%s is a real opponent, which harms idle', async (name) => {
  const { standingOf } = await play({
    terrain: mapOf('flat'),
    bots: [SPARRING_BOTS[name], BOTS.idle],
  });
  expect(standingOf(0).computerDamage).toBeGreaterThan(0);
});

it('raider cannot cross the depths', async () => {
  const { standingOf } = await play({ terrain: mapOf('depths'), bots: [raider, BOTS.idle] });
  expect(standingOf(0).computerDamage).toBe(0);
});
