import { BOTS, champion } from '@bw/bots';
import { expect, it } from 'vitest';
import { camper } from '../sparring/camper.ts';
import { SPARRING_BOTS } from '../sparring/index.ts';
import { missileRush } from '../sparring/missile-rush.ts';
import { mapOf, play } from './matches.ts';

const { miner, guard, raider, blaster } = BOTS;
// Matches against the hoarder run to the last cycle, so they are left to the benchmarks.
const { turret, stalker, bombard, lancers, rush } = SPARRING_BOTS;
const fighters = { turret, stalker, bombard, lancers, rush };
const RIVALS = Object.entries({ miner, guard, raider, blaster, ...fighters });

async function winsOfFive(rival, style) {
  let wins = 0;
  for (const seed of [1, 2, 3, 4, 5]) {
    const seat = seed % 2;
    const bots = [rival, rival].with(seat, champion);
    const { standingOf } = await play({ terrain: mapOf(style, seed), bots });
    if (standingOf(seat).rank < standingOf(1 - seat).rank) wins++;
  }
  return wins;
}

it.each(RIVALS)('the champion beats %s on four maps in five', async (_, rival) => {
  expect(await winsOfFive(rival, 'complex')).toBeGreaterThanOrEqual(4);
});

it.each([{}, { left: 0 }, { delay: 2000, volleyRange: 130 }, { left: 0, delay: 5000 }])(
  'the champion beats a missile rush with %j on three maps in five',
  async (options) => {
    expect(await winsOfFive(missileRush(options), 'complex')).toBeGreaterThanOrEqual(3);
  },
);

it.each([10_000, 30_000])(
  'the champion beats a camper that buys robots for %i cycles on three depths in five',
  async (lastCycles) => {
    expect(await winsOfFive(camper({ lastCycles }), 'depths')).toBeGreaterThanOrEqual(3);
  },
);

it('the camper ends with a hall full of robots', async () => {
  const { standingOf } = await play({ terrain: mapOf('depths'), bots: [camper(), BOTS.idle] });
  expect(standingOf(0).robots).toBeGreaterThanOrEqual(10);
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

it.each(['stalker', 'bombard', 'lancers', 'rush', 'missile-rush'])(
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
