import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { connect, listen, runBot } from '@bw/net';
import { type Computer, type ComputerRequest, type ComputerResponse, Item } from '@bw/server-core';
import { createComputer } from '@bw/server-core/internal';
import { repositoryPath } from '@private/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FAILURE_CODES } from '../src/protocol/responses.ts';
import {
  buildRobot,
  framed,
  GAME_INFO,
  hello,
  hex,
  idle,
  mockServer,
  PATIENT,
  rawClient,
  startServer,
  WELCOME,
} from './support.ts';

const CONVERSATION = readFileSync(new URL('golden/conversation.v1.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => /^[<>]/.test(line))
  .map((line) => ({ isClients: line[0] === '>', bytes: hex(line.slice(1).split('#')[0]) }));

const INFO = {
  ...{ ok: true, date: 100_000, health: 420, energy: 4200, itemBuilt: 7, lastRobotId: 5 },
  ...{ sos: undefined, race: 3, players: 4, cycles: 420_000, width: 1024, height: 336 },
  ...{ orders: [7, 2], stock: [0, 0, 1, 0, 0, 300, 0, 0] },
};
const words = Uint16Array.of(0x020a, 0xfffe);
const EXCHANGES = [
  [{ type: 'orderItem', item: 7 }, { ok: true }],
  [
    { type: 'readRobotMemory', robot: 5, address: 0xfe00, count: 2 },
    { ok: true, words: Uint16Array.of(0x1234, 0xffff) },
  ],
  [
    { type: 'writeRobotMemory', robot: 5, address: 0x10, words, pc: 0xffff },
    { ok: false, reason: 'out-of-range' },
  ],
  [{ type: 'giveToRobot', robot: 5, item: 2 }, { ok: true }],
  [
    { type: 'takeFromRobot', robot: 5, item: 6 },
    { ok: false, reason: 'carrying-limit' },
  ],
  [undefined, { ok: false, reason: 'malformed-request' }],
  [{ type: 'readGameInfo' }, INFO],
] as [ComputerRequest, ComputerResponse][];

describe('the golden conversation', () => {
  test.each(['whole frames', 'a byte at a time'])(
    'is what the server holds, in %s',
    async (way) => {
      const listener = await listen({ seats: 1, port: 'any', tokens: ['key'], ...PATIENT });
      onTestFinished(listener.close);
      const asked: ComputerRequest[] = [];
      const send = async (request: ComputerRequest) => EXCHANGES[asked.push(request) - 1][1];
      const computer = createComputer({ race: 3, isOver: () => false, send, close: () => {} });
      const ending = (listener.bots[0](computer) as Promise<void>).catch((error) => error);
      const client = await rawClient(listener.port);
      for (const { isClients, bytes } of CONVERSATION) {
        if (!isClients) expect((await client.next())?.toString('hex')).toBe(bytes.toString('hex'));
        else if (way === 'whole frames') client.send(bytes);
        else for (const byte of bytes) await setImmediate(client.send(Uint8Array.of(byte)));
      }
      expect(asked).toEqual(EXCHANGES.map(([request]) => request));
      expect(await ending).toMatchObject({ code: 'threw', message: 'oops' });
      expect(await client.next()).toBeUndefined();
    },
  );

  test.each(['whole frames', 'a byte at a time'])(
    'is what the client holds, in %s',
    async (way) => {
      const heard: unknown[] = [];
      const port = await mockServer(async (client) => {
        client.socket.allowHalfOpen = true;
        for (const { isClients, bytes } of CONVERSATION) {
          if (isClients) heard.push(await client.next());
          else if (way === 'whole frames') client.send(bytes);
          else for (const byte of bytes) await setImmediate(client.send(Uint8Array.of(byte)));
        }
      });
      const answers: unknown[] = [];
      async function bot(computer: Computer) {
        answers.push(computer.race);
        for (const [request] of EXCHANGES) answers.push(await computer.request(request));
        throw new Error('oops');
      }
      await expect(runBot(bot, { port, token: 'key' })).rejects.toThrow('oops');
      expect(answers).toEqual([3, ...EXCHANGES.map(([, response]) => response)]);
      expect(heard).toEqual(
        CONVERSATION.filter((line) => line.isClients).map((line) => line.bytes),
      );
    },
  );
});

test('the documented codes of failures are those on the wire', () => {
  const page = readFileSync(repositoryPath('docs/formats/protocol.md'), 'utf8');
  const rows = [...page.matchAll(/^(\d+)\. `([a-z-]+)`$/gm)];
  expect(Object.fromEntries(rows.map((row) => [row[2], Number(row[1])]))).toEqual(FAILURE_CODES);
});

test('a greeting and two requests in one packet are served, a round each', async () => {
  const { port, result } = await startServer({ opponents: [idle] });
  const client = await rawClient(port);
  client.socket.end(Buffer.concat([hello(), GAME_INFO, GAME_INFO, framed(hex('03 00'))]));
  expect(await client.next()).toEqual(WELCOME);
  const dates = [await client.next(), await client.next()].map((frame) => frame?.readUInt32LE(7));
  expect(dates).toEqual([42, 84]);
  expect((await result).outcomes[0]).toMatchObject({ status: 'left', cycle: 84 });
});

test('all 65,536 words cross in one frame, either way', async () => {
  const { port } = await startServer({ opponents: [idle] });
  const computer = await connect({ port });
  await buildRobot(computer);
  await computer.writeRobotMemory(0, 0xfe, [0xbeef, 0xcafe]);
  const read = await computer.readRobotMemory(0, 0, 65_536);
  const all = read.ok ? read.words : [];
  expect([all.length, all[0xff], all[0xff09]]).toEqual([65_536, 0xcafe, 97]);
  expect(await computer.writeRobotMemory(0, 0, all)).toEqual({ ok: false, reason: 'out-of-range' });
});

describe('a client of a bad server', () => {
  test.each([
    ['another service', Buffer.from('SSH-2.0-x\r\n'), /makes no sense: a frame claims/],
    ['a newer version', framed(hex('81 0200 00 00')), /version 2 of the protocol/],
    ['an answer', framed(hex('82 00 00')), /not a welcome/],
    ['nothing', Buffer.alloc(0), /closed the connection/],
  ])('is not joined when it sends %s', async (_, bytes, message) => {
    const port = await mockServer(async ({ next, socket }) => (await next()) && socket.end(bytes));
    const error = await connect({ port }).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: 'no-server', message: expect.stringMatching(message) });
  });

  test('gives up waiting for a welcome', async () => {
    const port = await mockServer(() => {});
    await expect(connect({ port, connectMs: 50 })).rejects.toThrow('no welcome came within 0.05 s');
  });

  test.each([
    ['goes away', Buffer.alloc(0), /was lost/],
    ['sends an unknown status', framed(hex('82 00 63')), /garbage/],
    ['sends an empty frame', framed(), /garbage/],
  ])('has its waiting call fail when it %s', async (_, bytes, message) => {
    const port = await mockServer(async (client) => {
      await client.next();
      client.send(WELCOME);
      await client.next();
      client.socket.end(bytes);
    });
    const computer = await connect({ port });
    expect(await computer.orderItem(Item.Robot)).toEqual({ ok: false, reason: 'disconnected' });
    expect(computer.over).toBe(true);
    expect((await computer.closed).message).toMatch(message);
    await expect(computer.readGameInfo()).rejects.toThrow('computer.over');
  });
});
