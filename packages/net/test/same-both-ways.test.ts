import { setTimeout } from 'node:timers/promises';
import { runBot, type ServeOptions } from '@bw/net';
import { assemble, link, type R42Object } from '@bw/r42-asm';
import {
  type Bot,
  type Computer,
  type ComputerRequest,
  encodeReplay,
  hashWorld,
  Item,
  type MatchResult,
  playMatch,
  worldAt,
} from '@bw/server-core';
import { expect, test } from 'vitest';
import { strategy } from './strategy.ts';
import { arena, buildRobot, idle, startServer } from './support.ts';

type Diarist = (computer: Computer, note: (value: unknown) => void) => Promise<unknown>;

const summary = ({ world, replay, outcomes }: MatchResult) => ({
  hash: hashWorld(world),
  replay: Buffer.from(encodeReplay(replay)).toString('base64'),
  outcomes: outcomes.map(({ error: _, ...outcome }) => outcome),
});

async function overTcp(bots: Bot[], options: ServeOptions) {
  const tokens = bots.map((_, seat) => `seat-${seat}`);
  const { port, result } = await startServer({ ...options, tokens });
  const clients = bots.map((bot, seat) => runBot(bot, { port, token: tokens[seat] }));
  await Promise.allSettled(clients);
  return result;
}

/** Plays a bot in the first seat both ways, checks that all is the same, and gives what it noted. */
async function playBothWays(diarist: Diarist, rivals = [idle], options?: ServeOptions) {
  const match = options ?? { terrain: arena(1 + rivals.length), cycles: 8400 };
  const diaries: unknown[][] = [[], []];
  const runs: Promise<unknown>[] = [];
  const [near, far] = diaries.map(
    (diary): Bot =>
      (computer) => {
        runs.push(diarist(computer, (value) => diary.push(value)));
        return runs.at(-1);
      },
  );
  const local = await playMatch({ ...match, bots: [near, ...rivals] });
  const remote = await overTcp([far, ...rivals], match);
  await Promise.allSettled(runs);
  expect(summary(remote)).toEqual(summary(local));
  expect(diaries[1]).toEqual(diaries[0]);
  return { ...remote, diary: diaries[1] };
}

const watcher: Diarist = async (computer, note) => {
  note([computer.race, computer.over]);
  while (!computer.over) note([await computer.readGameInfo(), computer.over]);
  note(await computer.readGameInfo().catch((error) => error.message));
};

test('every answer is the same, and `over` turns true at the same call', async () => {
  const { diary } = await playBothWays(watcher);
  expect(diary).toHaveLength(202);
  expect(diary.slice(-2)).toEqual([
    [{ ok: false, reason: 'match-over' }, true],
    expect.stringContaining('computer.over'),
  ]);
});

test('a computer that dies hears of it, and is over from the start in a fork', async () => {
  const { object } = assemble(`
        .include "ioram.i"
        move    -42, (SPEED)
        move    OBJ_HAMMER, (TOOL)
        move    1, (ACTIVE)
sweep:  move    125, (ARM)
dig:    nop     12
        add     (ARM), 11, (ARM)
        sub     (ARM), 246, (t)
        jnz     (t), dig
        move    90, (ARM)
        jnz     (TOUCH_RACE), sweep
        move    0, (SPEED)
        move    OBJ_STUN, (TOOL)
halt:   jnz     1, halt
t:      .word   0`) as { object: R42Object };
  const killer: Bot = async (computer) => {
    for (const tool of [Item.Hammer, Item.Stun]) await computer.orderItem(tool);
    await buildRobot(computer);
    for (const tool of [Item.Hammer, Item.Stun]) await computer.giveToRobot(0, tool);
    await computer.writeRobotMemory(0, 0, link(object, 0), 0);
  };
  const match = { terrain: arena(3), cycles: 30_000 };
  const { diary, replay } = await playBothWays(watcher, [killer, idle], match);
  expect(diary.at(-2)).toEqual([{ ok: false, reason: 'computer-dead' }, true]);
  const fork = await playBothWays(watcher, [slowToStart, idle], { world: worldAt(replay, 29_400) });
  expect(fork.diary[0]).toEqual([0, true]);
});

/** Keeps the port open for a client that the match does not wait for. */
const slowToStart: Bot = (computer) => setTimeout(300).then(() => idle(computer));

test('calls made at once queue, however many, and are served after the bot has returned', async () => {
  const { diary, outcomes } = await playBothWays(async (computer, note) => {
    const infos = await Promise.all(Array.from({ length: 100 }, computer.readGameInfo));
    note(infos.map((info) => info.ok && info.date));
    for (let i = 0; i < 80; i++) computer.orderItem(Item.Missile);
  });
  expect(diary[0]).toEqual(Array.from({ length: 100 }, (_, round) => 42 * (round + 1)));
  expect(outcomes[0]).toMatchObject({ status: 'left', cycle: 42 * 180 });
});

test('calls still queued at the end all fail', async () => {
  const { diary } = await playBothWays(async (computer, note) => {
    note((await Promise.all(Array.from({ length: 400 }, computer.readGameInfo))).at(-1));
  });
  expect(diary).toEqual([{ ok: false, reason: 'match-over' }]);
});

test('a malformed request takes a round', async () => {
  const { diary } = await playBothWays(async (computer, note) => {
    note(await computer.orderItem(256));
    note(await computer.readRobotMemory(0, 0, 65_537));
    note(await computer.writeRobotMemory(0, 0, [0.5]));
    note(await computer.request(null as unknown as ComputerRequest));
    note(await computer.readGameInfo());
  });
  const refusals = Array(4).fill({ ok: false, reason: 'malformed-request' });
  expect(diary).toMatchObject([...refusals, { date: 5 * 42 }]);
});

test('words are copied when the call is made, even if it waits its turn', async () => {
  const { diary } = await playBothWays(async (computer, note) => {
    await buildRobot(computer);
    const words = [-1, 2];
    for (let i = 0; i < 70; i++) computer.readGameInfo();
    computer.writeRobotMemory(0, 9, words);
    words.fill(0);
    note(await computer.readRobotMemory(0, 9, 2));
  });
  expect(diary).toEqual([{ ok: true, words: Uint16Array.of(0xffff, 2) }]);
});

test('after `disconnect`, the calls already made are answered', async () => {
  const { diary, outcomes } = await playBothWays(async (computer, note) => {
    const order = computer.orderItem(Item.Robot);
    computer.disconnect();
    note([computer.over, await order]);
  });
  expect(diary).toEqual([[true, { ok: true }]]);
  expect(outcomes[0].status).toBe('left');
});

test('a bot that throws has its last calls served, and its message kept', async () => {
  const { outcomes } = await playBothWays(async (computer) => {
    computer.orderItem(Item.Robot);
    throw new Error('déjà perdu');
  });
  expect(outcomes[0]).toMatchObject({ status: 'failed', cycle: 42, message: 'déjà perdu' });
});

test('clients that come and reply in another order, and at another speed, give the same replay', async () => {
  const match = { terrain: arena(), cycles: 8400 };
  const dawdler: Bot = (computer) =>
    strategy({
      ...computer,
      get over() {
        return computer.over;
      },
      readGameInfo: () => setTimeout(1).then(computer.readGameInfo),
    });
  const expected = summary(await playMatch({ ...match, bots: [strategy, strategy] }));
  const { port, result } = await startServer({ ...match, tokens: ['a', 'b'] });
  let first: Promise<unknown> | undefined;
  await runBot(
    (computer) => {
      first = runBot(dawdler, { port, token: 'a' });
      return strategy(computer);
    },
    { port, token: 'b' },
  );
  await first;
  expect(summary(await result)).toEqual(expected);
  expect(summary(await overTcp([strategy, dawdler], match))).toEqual(expected);
});

test('a client sees and touches only its own robots', async () => {
  const builder: Bot = (computer) => buildRobot(computer).then(() => idle(computer));
  const { diary } = await playBothWays(
    async (computer, note) => {
      for (let round = 0; round < 40; round++) await computer.readGameInfo();
      for (const robot of [0, 255]) {
        note(await computer.readRobotMemory(robot, 0, 1));
        note(await computer.writeRobotMemory(robot, 0xfe08, [0]));
      }
    },
    [builder],
  );
  expect(diary).toEqual(Array(4).fill({ ok: false, reason: 'no-such-robot' }));
});
