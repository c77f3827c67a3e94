import {
  createSeeker,
  decodeReplay,
  encodeReplay,
  Item,
  listRobots,
  locateNote,
  playMatch,
  replayNotes,
  seek,
  verifyReplay,
  worldAt,
} from '@bw/server-core';
import { ByteWriter, unwrapFile, wrapFile } from '@private/bytes';
import { pack } from '@private/bytes/packed';
import { expect, test } from 'vitest';
import { goldenFile } from './files/golden-script.ts';
import { putTogether, takeApart } from './files/parts.ts';
import { flatMap } from './stage.ts';

const terrain = flatMap();
const play = (bot, options) =>
  playMatch({ terrain, bots: [bot, () => {}], cycles: 420, ...options });
const notesOf = async (bot) => replayNotes((await play(bot)).replay);

async function chatty(computer) {
  computer.note('é <b>\n🫧');
  await computer.orderItem(Item.Robot);
  computer.note('going left', { x: -40, y: 3 });
  while (!computer.over) await computer.readGameInfo();
  computer.note('too late');
}
const mute = (computer) => chatty(Object.create(computer, { note: { value: () => {} } }));

test('notes are dated, take no time, and change no hash', async () => {
  const { replay } = await play(chatty, { bots: [chatty, chatty] });
  const silent = (await play(mute, { bots: [mute, mute] })).replay;
  expect(replayNotes(replay)).toStrictEqual([
    { cycle: 0, race: 0, text: 'é <b>\n🫧' },
    { cycle: 0, race: 1, text: 'é <b>\n🫧' },
    { cycle: 42, race: 0, text: 'going left', x: -40, y: 3 },
    { cycle: 42, race: 1, text: 'going left', x: -40, y: 3 },
  ]);
  expect([replay.hash, replay.internal.log]).toEqual([silent.hash, silent.internal.log]);
  expect(replayNotes(decodeReplay(encodeReplay(replay)).replay)).toStrictEqual(replayNotes(replay));
});

test('a note waits for the requests that were made before it', async () => {
  const notes = await notesOf((computer) => {
    for (const text of ['a', 'b']) {
      computer.readGameInfo();
      computer.note(text);
    }
  });
  expect(notes.map(({ cycle, text }) => `${cycle} ${text}`)).toEqual(['42 a', '84 b']);
});

test('a fork and a recording in progress have their own notes', async () => {
  const counts = [];
  const onRound = (progress) => void counts.push(replayNotes(progress.replay()).length);
  const { replay } = await play(chatty, { onRound });
  expect(counts.slice(0, 3)).toEqual([1, 2, 2]);
  const fork = await playMatch({ world: worldAt(replay, 100), bots: [() => {}, chatty] });
  expect(replayNotes(decodeReplay(encodeReplay(fork.replay)).replay)).toMatchObject([
    { cycle: 100, race: 1 },
    { cycle: 142, race: 1 },
  ]);
});

test('a long text is cut between characters, and a place is rounded', async () => {
  const notes = await notesOf((computer) => {
    computer.note('x'.repeat(1e6), { x: 1.6, y: -0.2 });
    computer.note(`x${'🫧'.repeat(200)}`);
    computer.note('\ud800!');
  });
  expect(notes.map(({ text }) => text)).toEqual([
    'x'.repeat(200),
    `x${'🫧'.repeat(99)}`,
    '\ufffd!',
  ]);
  expect(notes[0]).toMatchObject({ x: 2, y: 0 });
});

test('a player who writes too many is told so once, and plays on', async () => {
  const { replay, outcomes } = await play(async (computer) => {
    for (let i = 0; i < 20_000; i++) computer.note(`${i}`);
    while (!computer.over) await computer.readGameInfo();
  });
  const notes = replayNotes(decodeReplay(encodeReplay(replay)).replay);
  expect(notes.slice(9999).map(({ text }) => text)).toEqual([
    '9999',
    expect.stringMatching(/dropped/),
  ]);
  expect(outcomes[0].status).toBe('played');
});

test.each([
  [[42], 'text must be a string'],
  [['a', null], 'place must be an object'],
  [['a', { x: 1 }], 'place.y must be a number'],
  [['a', { x: 65_535, y: 0 }], 'place.x must be a number from -32768 to 32767'],
])('a bad note is named (%#)', async (args, message) => {
  const { outcomes } = await play((computer) => computer.note(...args));
  expect(outcomes[0].message).toContain(message);
});

test('a place counts from where the robots of its player are born', async () => {
  const { replay, world } = await play(chatty, { bots: [() => {}, chatty], cycles: 1100 });
  const [robot] = listRobots(world);
  const [nowhere, left] = replayNotes(replay);
  expect(locateNote(replay, nowhere)).toBeUndefined();
  expect(locateNote(replay, left)).toEqual({ x: robot.x - 40, y: robot.y + 3 });
  expect(locateNote(replay, { ...left, x: -terrain.width })?.x).toBe(robot.x);
});

test.each([
  ['from no player', (notes) => notes.u32(0).u8(2).text('')],
  ["note's cycle", (notes) => notes.u32(421).u8(0).text('')],
  ["note's cycle", (notes) => notes.u32(1).u8(0).text('').u32(0).u8(0).text('')],
  ['claims 201', (notes) => notes.u32(0).u8(0).text('x'.repeat(201))],
  ['middle of a field', (notes) => notes.u32(0).u8(0x80)],
  ['too many', (notes) => notes.bytes(new Uint8Array(9 * 10_002))],
])('a file with bad notes is refused: %s', async (problem, write) => {
  const format = { name: '', magic: 'BWRP', version: 2, maxBodyBytes: Infinity };
  // Version 1 is version 2 without its notes.
  const { body } = unwrapFile(
    format,
    putTogether(takeApart(encodeReplay((await play(mute)).replay))),
  );
  const packed = pack(write(new ByteWriter()).finish());
  const file = wrapFile(
    format,
    new ByteWriter().bytes(body).u32(packed.length).bytes(packed).finish(),
  );
  expect(decodeReplay(file)).toMatchObject({
    reason: 'damaged',
    message: expect.stringContaining(problem),
  });
});

test('the golden replays open: version 1 with no notes, and version 2 with its own', () => {
  expect(replayNotes(decodeReplay(goldenFile('busy-v1.replay')).replay)).toEqual([]);
  const { replay } = decodeReplay(goldenFile('notes-v2.replay'));
  expect([verifyReplay(replay).ok, replay.start.remoteWrites]).toEqual([true, false]);
  expect(replayNotes(replay)).toStrictEqual([
    { cycle: 0, race: 0, text: 'é <b>\n🫧' },
    { cycle: 42, race: 0, text: 'going left', x: -40, y: 3 },
  ]);
});

test('a replay that went through JSON is refused at once, with what to use', async () => {
  const copy = JSON.parse(JSON.stringify((await play(chatty)).replay));
  for (const call of [replayNotes, verifyReplay, encodeReplay, createSeeker])
    expect(() => call(copy)).toThrow(/^replay must be .*encodeReplay/);
  const seeker = JSON.parse(JSON.stringify(createSeeker((await play(chatty)).replay)));
  expect(() => seek(seeker, 0)).toThrow(/encodeReplay/);
});
