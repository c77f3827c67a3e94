import { createCpu, Io, run, writeMemory } from '@bw/r42-vm';
import type { WorldEvent } from '@bw/server-core';
import { describe, expect, test } from 'vitest';
import { type Camera, glide, pan, pointUnder, zoomBy } from '../src/player/model/camera.ts';
import { IO_NAMES, spellIoWord } from '../src/player/model/io-words.ts';
import { listAroundPc } from '../src/player/model/listing.ts';
import { notesAt, readNotes } from '../src/player/model/notes.ts';
import { createStory, readEvents } from '../src/player/model/story.ts';
import { describeEvent, teamLabels } from '../src/words.ts';
import { record, wordsOf } from './scene.ts';

describe('the camera', () => {
  const camera = (): Camera => ({
    map: { width: 1000, height: 300 },
    x: 10,
    y: 150,
    zoom: 4,
    width: 800,
    height: 400,
  });

  test('goes round the cylinder, and stops at its top', () => {
    const moved = camera();
    pan(moved, -80, -4000);
    expect(moved).toMatchObject({ x: 990, y: 50 });
  });

  test('zooms on the point under the pointer', () => {
    const moved = camera();
    const before = pointUnder(moved, { x: -12, y: 60 });
    zoomBy(moved, 1, { x: -12, y: 60 });
    expect([moved.zoom, pointUnder(moved, { x: -12, y: 60 })]).toEqual([6, before]);
  });

  test('glides the shorter way, and comes to rest', () => {
    const moved = camera();
    const path = [];
    while (glide(moved, { x: 980, y: 299 }, 16)) path.push(moved.x);
    expect(path.every((x) => x <= 10 || x >= 980)).toBe(true);
    expect(moved).toMatchObject({ x: 980, y: 250 });
  });
});

describe('the code round PC', () => {
  const moves = wordsOf(Array.from({ length: 30 }, (_, i) => `move ${i}, (SPEED)`).join('\n'));
  const texts = (cpu: ReturnType<typeof createCpu>) => listAroundPc(cpu).map(({ text }) => text);

  test('has four lines before and five after', () => {
    const cpu = writeMemory(writeMemory(createCpu(), 0, moves), Io.PC, [3 * 20]);
    expect(texts(cpu)).toEqual(Array.from({ length: 10 }, (_, i) => `move ${16 + i}, (SPEED)`));
  });

  test('is read through the page table', () => {
    const loaded = writeMemory(createCpu({ sticks: 2 }), 0x100, moves);
    const remapped = run(writeMemory(loaded, 0, wordsOf('config 0x0001')), 1);
    expect(texts(writeMemory(remapped, Io.PC, [3])).slice(0, 2)).toEqual([
      'move 0, (SPEED)',
      'move 1, (SPEED)',
    ]);
  });

  test.each([0, 0xffff])('holds PC at the very end of memory, %i', (pc) => {
    expect(
      listAroundPc(writeMemory(createCpu(), Io.PC, [pc])).map(({ address }) => address),
    ).toContain(pc);
  });
});

test('I/O words are listed once, and read as their meaning', () => {
  expect(IO_NAMES.map((name) => Io[name])).toEqual([...new Set(Object.values(Io))]);
  const cpu = writeMemory(createCpu(), Io.PC, [0x2a, -42, 0, 0, 3]);
  expect((['PC', 'SPEED', 'TOOL'] as const).map((name) => spellIoWord(cpu, name))).toEqual([
    '002Ah',
    '-42',
    'Stun',
  ]);
});

test('names are told apart, and cannot turn the text round', () => {
  expect(teamLabels(['a', 'b', 'a', '', 'x\u202Ey\n'])).toEqual([
    'a#0',
    'b',
    'a#2',
    '#3',
    'x\uFFFDy\uFFFD',
  ]);
});

test('a siege is told once, and again after a pause', () => {
  const hit = {
    type: 'hit',
    target: 'computer',
    race: 1,
    by: 0,
    cause: 'stun',
    x: 0,
    y: 0,
    damage: 1,
  };
  const story = createStory();
  readEvents(
    story,
    [42, 84, 126, 20_000].map((cycle) => ({ ...hit, cycle }) as WorldEvent),
  );
  expect(story.major.map(({ cycle }) => cycle)).toEqual([42, 20_000]);
  expect(describeEvent(story.major[0], ['red', 'blue'])).toBe(
    "blue's computer comes under red's stun ray",
  );
});

test('a note shows until it is old, and a talkative bot does not drown another', async () => {
  async function chatter(computer) {
    for (let round = 0; round < 9; round++) {
      computer.note(`${round}`);
      await computer.readGameInfo();
    }
  }
  const { replay } = await record([chatter, (it) => it.note('a\nb\u202E')], 420);
  const textsAt = (cycle) => notesAt(readNotes(replay), cycle, 300).map(({ text }) => text);
  expect(textsAt(5 * 42)).toEqual(['a b\uFFFD', '3', '4', '5']);
  expect(textsAt(8 * 42 + 299)).toEqual(['8']);
});
