import { setTimeout } from 'node:timers/promises';
import { connect, listen, runBot, type ServeOptions } from '@bw/net';
import { type Bot, Io, listRobots, playMatch } from '@bw/server-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  arena,
  buildRobot,
  framed,
  GAME_INFO,
  hello,
  hex,
  idle,
  rawClient,
  startServer,
  WELCOME,
} from './support.ts';

const ORDER_ROBOT = framed(hex('02 01 07'));

/** A client that has ordered a robot, and then misbehaves, against a bot of this process. */
async function against(
  misbehave: (client: Awaited<ReturnType<typeof rawClient>>) => unknown,
  options?: ServeOptions,
) {
  const { port, result } = await startServer({ opponents: [idle], ...options });
  const client = await rawClient(port);
  client.send(hello(), ORDER_ROBOT);
  await client.next();
  await client.next();
  await misbehave(client);
  const { world, outcomes } = await result;
  expect(world.over).toBe(true);
  expect(listRobots(world)).toHaveLength(1);
  expect(outcomes.map(({ status }) => status)).toEqual(['failed', 'played']);
  return {
    client,
    message: outcomes[0].message,
    code: (outcomes[0].error as { code: string }).code,
  };
}

describe('is disconnected with a reason, and the match goes on', () => {
  test('a silent client', async () => {
    const { client, ...outcome } = await against(() => {}, { thinkMs: 100 });
    expect(outcome).toEqual({ code: 'silent', message: 'it asked nothing for 0.1 s' });
    expect(await client.goodbye()).toBe(outcome.message);
  });

  test('one that drips a frame that never ends', async () => {
    const { code } = await against(
      async ({ socket, send }) => {
        send(hex('00000100'));
        while (socket.writable) await setTimeout(10, send(hex('00')));
      },
      { thinkMs: 100 },
    );
    expect(code).toBe('silent');
  });

  test('one that always answers just in time', async () => {
    const { code, message } = await against(
      async ({ socket, send, next }) => {
        while (await setTimeout(20, socket.writable)) await next(send(GAME_INFO));
      },
      { totalThinkMs: 200 },
    );
    expect([code, message]).toEqual(['slow', 'it thought for 0.2 s in all']);
  });

  test.each([
    ['closes its socket', ({ socket }) => socket.end()],
    ['resets it', ({ socket }) => socket.resetAndDestroy()],
    ['goes in the middle of a frame', ({ socket }) => socket.end(GAME_INFO.subarray(0, 5))],
  ])('one that %s', async (_, crash) => {
    expect((await against(crash)).code).toBe('dropped');
  });

  test.each([
    ['text', Buffer.from('hello, world\n'), /claims 1819043176 bytes/],
    ['an empty frame', framed(), /claims 0 bytes/],
    ['a frame of 4 GB', hex('ffffffff'), /claims 4294967295 bytes/],
    ['a second greeting', hello(), /kind 1/],
    ['an unknown request', framed(hex('02 07')), /no known kind/],
    ['a request that is too short', framed(hex('02 04 00')), /middle of a field/],
    ['a request that is too long', framed(hex('02 06 00')), /1 bytes follow/],
    ['a read of 65,537 words', framed(hex('02 02 00 0000 01000100')), /more words/],
  ])('one that sends %s', async (_, bytes, cause) => {
    const { client, code, message } = await against(({ send }) => send(bytes));
    expect([code, message]).toEqual(['garbage', expect.stringMatching(cause)]);
    expect(await client.goodbye()).toBe(message);
  });

  test('one that floods', async () => {
    const pensive: Bot = async (computer) => {
      for (let round = 0; round < 2; round++) await computer.readGameInfo();
      await flooded;
      await idle(computer);
    };
    let release: (value: unknown) => void;
    const flooded = new Promise((resolve) => (release = resolve));
    const { code, message } = await against(
      ({ send, goodbye }) => {
        send(Buffer.concat(Array(100_000).fill(GAME_INFO)));
        return goodbye().then(release);
      },
      { opponents: [pensive] },
    );
    expect([code, message]).toEqual(['flooding', 'it sent more than 64 requests at once']);
  });

  test('one that asks and never reads', async () => {
    let ask = () => {};
    const { code } = await against(
      ({ socket, send }) => {
        socket.pause();
        ask = () => send(framed(hex('02 02 00 0000 00000100')));
        ask();
      },
      { cycles: 42_000, onRound: ({ cycle }) => void (cycle > 42 && ask()) },
    );
    expect(code).toBe('not-reading');
  });

  test('one that never comes', async () => {
    const { result } = await startServer({ opponents: [idle], connectMs: 50 });
    const { world, outcomes } = await result;
    expect(world.over).toBe(true);
    expect(outcomes[0]).toMatchObject({
      message: 'it did not connect within 0.05 s',
      error: { code: 'absent' },
    });
  });
});

test('the robots of a client that is gone go on working', async () => {
  const { port, result } = await startServer({ opponents: [idle] });
  const bot: Bot = async (computer) => {
    await buildRobot(computer);
    await computer.writeRobotMemory(0, 0, [0x0001, 500, 0x0202, 42, Io.SPEED], 0);
    throw new Error('gone');
  };
  await expect(runBot(bot, { port })).rejects.toThrow('gone');
  expect(listRobots((await result).world)[0].x).toBeGreaterThan(80);
});

test('time spent waiting for others, or by a busy server, is not thinking', async () => {
  const hog: Bot = async (computer) => {
    await setTimeout(400);
    await computer.readGameInfo();
    client.send(GAME_INFO);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
  };
  const { port, result } = await startServer({ opponents: [hog], thinkMs: 200, cycles: 84 });
  const client = await rawClient(port);
  client.send(hello(), GAME_INFO);
  expect((await result).outcomes[0].status).toBe('played');
});

test('any frames at all leave the match to end', async () => {
  const body = fc.tuple(
    fc.integer({ min: 1, max: 3 }),
    fc.nat(7),
    fc.uint8Array({ maxLength: 12 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(body, { maxLength: 6 }), async (bodies) => {
      const { port, result } = await startServer({ opponents: [idle], cycles: 420 });
      const frames = bodies.map(([kind, code, rest]) => framed(Uint8Array.of(kind, code), rest));
      (await rawClient(port)).socket.end(Buffer.concat([hello(), ...frames]));
      const { world, outcomes } = await result;
      expect(world.over).toBe(true);
      const code = (outcomes[0].error as { code?: string } | undefined)?.code;
      if (outcomes[0].status === 'failed') expect(['garbage', 'dropped', 'threw']).toContain(code);
    }),
    { numRuns: 40 },
  );
});

describe('takes no seat', () => {
  test.each([
    ['a browser', Buffer.from('GET / HTTP/1.1\r\n\r\n'), /a frame claims/],
    ['a long greeting', framed(Buffer.alloc(1025)), /may have 1 to 1024/],
    ['another magic', framed(hex('01 58585858 0100')), /not the greeting/],
    ['a request', GAME_INFO, /not the greeting/],
    ['a newer client', framed(hex('01 42575450 0200')), /version 2 .* speaks version 1/],
    ['a token that nobody was given', hello('guess'), /no seat has this token/],
  ])('%s', async (_, bytes, cause) => {
    const { port } = await startServer();
    const stranger = await rawClient(port);
    stranger.send(bytes);
    expect(await stranger.goodbye()).toMatch(cause);
    expect((await connect({ port })).race).toBe(0);
  });

  test('half a greeting', async () => {
    const { port } = await startServer({ greetingMs: 1000 });
    const stranger = await rawClient(port);
    stranger.send(hello().subarray(0, 9));
    expect(await stranger.goodbye()).toBe('no greeting came within 1 s');
    const player = await rawClient(port);
    player.send(hello());
    expect(await player.next()).toEqual(WELCOME);
  });

  test('a crowd of idle connections, of which the oldest are closed', async () => {
    const { port } = await startServer();
    const crowd = [];
    for (let i = 0; i < 70; i++) crowd.push(await rawClient(port));
    expect((await connect({ port })).race).toBe(0);
    await Promise.all(crowd.slice(0, 7).map(({ next }) => next()));
    expect(crowd.filter(({ socket }) => !socket.closed)).toHaveLength(63);
  });
});

test('a listener can send a client away, and closes even if it will not go', async () => {
  const listener = await listen({ seats: 1, port: 'any', thinkMs: Infinity });
  const match = playMatch({ terrain: arena(), cycles: 420, bots: [listener.bots[0], idle] });
  const client = await rawClient(listener.port);
  client.socket.allowHalfOpen = true;
  client.send(hello());
  await client.next();
  listener.dismiss(0, 'no reason');
  expect(await client.goodbye()).toBe('no reason');
  expect((await match).outcomes[0]).toMatchObject({ status: 'failed', message: 'no reason' });
  await listener.close();
});
