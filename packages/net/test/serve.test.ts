import { once } from 'node:events';
import { createConnection, createServer } from 'node:net';
import { connect, listen, runBot, serve } from '@bw/net';
import * as internal from '@bw/net/internal';
import { playMatch } from '@bw/server-core';
import { codeBlocks, runExample } from '@private/testing';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { arena, HOST, idle, PATIENT, startServer } from './support.ts';

afterEach(() => void vi.unstubAllEnvs());

const refusal = (text: string) => ({ code: 'refused', message: expect.stringContaining(text) });

test("the README's example runs", async () => {
  const [example] = codeBlocks('packages/net/README.md', 'ts');
  expect(await runExample(example)).toEqual(['player 0 has 1 robot', 'played played']);
});

describe('seats', () => {
  test('go to clients as they come, and the last ones to opponents', async () => {
    const joined: number[] = [];
    const { host, port } = await startServer({
      ...{ terrain: arena(3), opponents: [idle] },
      onJoin: (seat) => joined.push(seat),
    });
    expect(host).toBe('127.0.0.1');
    expect([(await connect({ port })).race, (await connect({ port })).race]).toEqual([0, 1]);
    await expect(connect({ port })).rejects.toMatchObject(refusal('no seat is free'));
    expect(joined).toEqual([0, 1]);
  });

  test('follow their tokens, each once', async () => {
    const { port } = await startServer({ terrain: arena(3), tokens: ['a', undefined, 'c'] });
    const last = await connect({ port, token: 'c' });
    expect([last.race, (await connect({ port })).race]).toEqual([2, 1]);
    last.disconnect();
    await last.closed;
    await expect(connect({ port, token: 'c' })).rejects.toMatchObject(refusal('no longer free'));
    await expect(connect({ port, token: 'A' })).rejects.toMatchObject(refusal('no seat has'));
    vi.stubEnv('BW_TOKEN', 'a');
    expect((await connect({ port })).race).toBe(0);
  });

  test('that all have tokens say where to put one', async () => {
    const { port } = await startServer({ tokens: ['a', 'b'] });
    await expect(connect({ port })).rejects.toMatchObject(refusal('set BW_TOKEN'));
  });
});

test('a busy port is named, with the cure', async () => {
  const { port } = await startServer();
  await expect(serve({ terrain: arena(), port })).rejects.toMatchObject({
    code: 'port-busy',
    message: `port ${port} (TCP ${4242 + port}) of 127.0.0.1 is busy: stop the program that has it, or choose another port: a number, or "any"`,
  });
});

test.each([false, true])('a signal ends the wait for clients (real time: %s)', async (realTime) => {
  const { port, result, stop } = await startServer({ realTime });
  const computer = await connect({ port });
  const call = computer.readGameInfo();
  stop();
  const { world, outcomes } = await result;
  expect([world.cycle, outcomes[0].status]).toEqual([0, 'played']);
  expect([await call, computer.over]).toEqual([{ ok: false, reason: 'match-over' }, true]);
});

test('a loop that never tests `over` ends quietly', async () => {
  const { port } = await startServer({ opponents: [idle] });
  const goodbye = await runBot(
    async (computer) => {
      for (;;) await computer.readGameInfo();
    },
    { port },
  );
  expect(goodbye.reason).toBe('match-over');
});

describe('a wrong argument is named', () => {
  test.each([
    [{ port: -1 }, 'port must be an integer from 0 to 61293, got -1'],
    [{ port: 61_294 }, 'port must be'],
    [{ port: '0' }, 'port must be'],
    [{ host: '' }, 'host must be'],
    [{ tokens: ['a'] }, 'tokens.length must be 2'],
    [{ tokens: ['a', 'a'] }, 'tokens[1] must differ from tokens[0]'],
    [{ tokens: ['a', ''] }, 'tokens[1] must be 1 to 255'],
    [{ thinkMs: 0 }, 'thinkMs must be'],
    [{ connectMs: Number.NaN }, 'connectMs must be'],
    [{ totalThinkMs: 2 ** 31 }, 'totalThinkMs must be'],
    [{ greetingMs: '5' }, 'greetingMs must be'],
    [{ realTime: 0 }, 'realTime must be'],
    [{ onJoin: 1 }, 'onJoin must be'],
    [{ opponents: [idle, idle] }, 'opponents.length must be'],
    [{ opponents: [7] }, 'opponents[0] must be'],
    [{ cycles: 0.5 }, 'cycles must be'],
    [{ signal: {} }, 'signal must be'],
    [{ terrain: undefined }, 'terrain must be'],
  ])('serve(%j)', async (options, message) => {
    const all = { terrain: arena(), port: 'any', ...options } as never;
    await expect(serve(all)).rejects.toThrow(message);
  });

  test('by the others', async () => {
    const { port } = await startServer();
    await expect(listen({ seats: 9, port: 'any' })).rejects.toThrow('seats must be');
    await expect(connect({ port: port + 0.5 })).rejects.toThrow('port must be');
    await expect(connect({ port, token: 'a b' })).rejects.toThrow('token must be');
    await expect(connect({ port, connectMs: -1 })).rejects.toThrow('connectMs must be');
    await expect(runBot(null as never, { port })).rejects.toThrow('bot must be');
  });
});

test('a client plays over a connection that was made elsewhere', async () => {
  const listener = await internal.listen({ seats: 1, port: 'any', ...PATIENT });
  const door = createServer(listener.accept);
  await once(door.listen(0, HOST), 'listening');
  onTestFinished(() => void door.close());
  const socket = createConnection({ host: HOST, port: door.address().port });
  const [{ outcomes }, goodbye] = await Promise.all([
    playMatch({ terrain: arena(1), bots: listener.bots, cycles: 420 }).finally(listener.close),
    internal.runBot(idle, { socket }),
  ]);
  expect(outcomes).toMatchObject([{ status: 'played', cycle: 378 }]);
  expect(goodbye.reason).toBe('match-over');
});
