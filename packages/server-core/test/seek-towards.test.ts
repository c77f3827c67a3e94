import { generateTerrain } from '@bw/terrain';
import { expect, test } from 'vitest';
import {
  type Bot,
  createSeeker,
  hashWorld,
  Item,
  playMatch,
  seek,
  seekTowards,
  worldAt,
} from '../src/index.ts';

const bot: Bot = async (computer) => void (await computer.orderItem(Item.Robot));
const terrain = generateTerrain({ seed: 1, style: 'flat' });
const { replay } = await playMatch({ terrain, bots: [bot, bot], cycles: 420_000 });

function hops(from: ReturnType<typeof createSeeker>, cycle: number, limit: number) {
  const cycles = [];
  let seeker = from;
  while (seeker.world.cycle !== cycle) {
    seeker = seekTowards(seeker, cycle, limit);
    cycles.push(seeker.world.cycle);
  }
  expect(hashWorld(seeker.world)).toBe(hashWorld(worldAt(replay, cycle)));
  return cycles;
}

test('a jump forward goes by hops of the limit', () => {
  expect(hops(createSeeker(replay), 2500, 1000)).toEqual([1000, 2000, 2500]);
});

test('a jump back hops on from the kept state before it', () => {
  const played = seek(createSeeker(replay), replay.lastCycle);
  expect(hops(played, 2000, 400)).toEqual([1492, 1892, 2000]);
});

test.each([0, 1.5, Number.NaN])('a limit of %d is refused', (limit) => {
  expect(() => seekTowards(createSeeker(replay), 10, limit)).toThrow(/limit must be an integer/);
});
