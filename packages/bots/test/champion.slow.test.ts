import { BOTS, champion, idle } from '@bw/bots';
import { Item, inspectWorld } from '@bw/server-core';
import { fillRect, Material, materialAt } from '@bw/terrain';
import { expect, it } from 'vitest';
import { FLOOR, mapOf, plain, play } from './matches.ts';

it('climbs, drops and bridges its way through the depths', async () => {
  const { standingOf, events } = await play({
    terrain: mapOf('depths', 2),
    bots: [champion, idle],
  });
  expect(standingOf(0).soleSurvivor).toBe(true);
  expect(events.filter(({ cause }) => cause === 'acid')).toEqual([]);
});

it.each([
  [36, 3],
  [20, 0],
  [36, 0],
])('bridges a vat %i wide, with its acid %i below the floor', async (width, sunk) => {
  let terrain = plain(20, 340);
  for (const x of [130, 450]) {
    terrain = fillRect(terrain, { x, y: FLOOR, width, height: 20 }, Material.Empty);
    terrain = fillRect(terrain, { x, y: FLOOR + sunk, width, height: 20 - sunk }, Material.Acid);
  }
  const { world, events, standingOf } = await play({ terrain, bots: [champion, idle] });
  const row = sunk === 0 ? FLOOR - 1 : FLOOR;
  const deck = Array.from({ length: width }, (_, i) => materialAt(world.terrain, 130 + i, row));
  expect(deck).toEqual(new Array(width).fill(Material.Metal));
  expect(events.filter(({ type, target }) => type === 'destroyed' && target === 'robot')).toEqual(
    [],
  );
  expect(standingOf(0).computersDestroyed).toBe(1);
});

it('finds a computer that is not where a fair map would have it', async () => {
  const { standingOf } = await play({ terrain: plain(20, 470), bots: [champion, idle] });
  expect(standingOf(0).soleSurvivor).toBe(true);
});

it('wins when its orders reach only the zone', async () => {
  const options = { terrain: mapOf('flat'), bots: [champion, BOTS.guard], remoteWrites: false };
  expect((await play(options)).standingOf(0).soleSurvivor).toBe(true);
});

it('digs for energy when it cannot afford a trooper', async () => {
  const spendthrift = async (computer) => {
    for (let spent = 0; spent < 4000; ) if ((await computer.orderItem(Item.Build)).ok) spent += 40;
  };
  const { world } = await play({
    terrain: mapOf('complex'),
    bots: [spendthrift, idle],
    cycles: 42_000,
  });
  expect(inspectWorld(world).computers[0].energy).toBe(200);
  const later = await play({ world, bots: [champion, idle], cycles: 80_000 });
  expect(inspectWorld(later.world).robots.some(({ tools }) => tools.includes(Item.Launch))).toBe(
    true,
  );
});
