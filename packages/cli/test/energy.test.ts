import { Item, playMatch, verifyReplay } from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { expect, test } from 'vitest';
import { createEnergyLog } from '../src/report/energy.ts';

const plain = { width: 40, paint: (text) => text, dim: (text) => text };

/** Spends 3,880 of its 4,200 half way through. */
async function spender(computer) {
  while ((await computer.readGameInfo()).date < 20_000);
  for (let i = 0; i < 40; i++) await computer.orderItem(Item.Robot);
}

test('the chart shows when each computer spent, to one scale', async () => {
  const terrain = generateTerrain({ seed: 1, style: 'flat', width: 300 });
  const { replay, world } = await playMatch({ terrain, bots: [spender, () => {}], cycles: 42_000 });
  const log = createEnergyLog(replay.start);
  expect(verifyReplay(replay, { onRound: log.onRound }).ok).toBe(true);
  expect(log.format(world, ['red', 'blue'], { ...plain, width: 48 }).split('\n')).toEqual([
    'Bot   Energy over time, 0 to 4,200    At the end',
    'red   ███████████████▂▂▂▂▂▂▂▂▂▂▂▂▂▂▂         320',
    'blue  ██████████████████████████████       4,200',
    '',
  ]);
});
