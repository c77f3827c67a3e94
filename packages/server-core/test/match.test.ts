import { setImmediate as nextTurn } from 'node:timers/promises';
import { BOTS } from '@bw/bots';
import { encodeReplay, Item, inspectWorld, playMatch, verifyReplay } from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { describe, expect, test } from 'vitest';
import { createDice } from './scenarios/dice.ts';
import { createScenario, matchOnModel, scriptedBot } from './scenarios/scenario.ts';
import { besieger, flatMap, Stage, THREE_PLAYERS } from './stage.ts';

const terrain = flatMap();
const play = (bots, options = {}) => playMatch({ terrain, bots, cycles: 420, ...options });
const silent = () => new Promise(() => {});
async function watcher(computer) {
  while (!computer.over) await computer.readGameInfo();
}

describe("a bot's life", () => {
  test('a request takes a round, refused or not, and calls made at once queue', async () => {
    let answers = [];
    const bot = async (computer) => {
      const info = () => computer.readGameInfo();
      answers = await Promise.all([info(), computer.orderItem(0), computer.request(), info()]);
    };
    await play([watcher, bot]);
    expect(answers).toMatchObject([
      { date: 42, race: 1 },
      { ok: false, reason: 'unknown-item' },
      { ok: false, reason: 'malformed-request' },
      { date: 168 },
    ]);
  });

  test('a request is copied when it is made', async () => {
    const stage = new Stage({ cycles: 1100 });
    stage.spawn();
    let read = null;
    const bot = async (computer) => {
      const words = [7];
      computer.writeRobotMemory(0, 0x80, words);
      words[0] = 8;
      read = await computer.readRobotMemory(0, 0x80, 1);
    };
    await playMatch({ world: stage.world, bots: [bot, watcher] });
    expect([...read.words]).toEqual([7]);
  });

  test('at the end the waiting call fails, and later ones reject', async () => {
    const answers = [];
    const stubborn = async (computer) => {
      for (;;) answers.push([await computer.readGameInfo(), computer.over]);
    };
    const { outcomes } = await play([stubborn, watcher], { cycles: 100 });
    await nextTurn();
    expect(answers).toMatchObject([
      [{ date: 42 }, false],
      [{ date: 84 }, false],
      [{ ok: false, reason: 'match-over' }, true],
    ]);
    expect(outcomes[0]).toEqual({ race: 0, name: 'player 0', status: 'played', cycle: 84 });
  });

  test('a loop that swallows those rejections comes to rest', async () => {
    let calls = 0;
    const deaf = async (computer) => {
      while (++calls < 1e6) await computer.readGameInfo().catch(() => {});
    };
    await play([deaf, watcher]);
    await nextTurn();
    expect(calls).toBeLessThan(2000);
  });

  test('the death of its computer ends it, and the others play on', async () => {
    const stage = new Stage(THREE_PLAYERS);
    besieger(stage).set({ ACTIVE: 1 });
    const { world } = stage;
    let last = null;
    const victim = async (computer) => {
      while (!computer.over) last = await computer.readGameInfo();
    };
    const cycles = world.cycle + 1000;
    const match = await playMatch({ world, bots: [watcher, victim, watcher], cycles });
    expect(last).toEqual({ ok: false, reason: 'computer-dead' });
    expect(match.outcomes[1]).toMatchObject({ status: 'played', cycle: world.cycle + 9 * 42 });
    expect(match.world.cycle).toBe(cycles);
  });

  const oops = new Error('oops');
  const throwing = (value) => () => {
    throw value;
  };
  test.each([
    ['returns', () => {}, { status: 'left' }],
    ['disconnects', (computer) => silent(computer.disconnect()), { status: 'left' }],
    ['throws', throwing(oops), { status: 'failed', message: 'oops', error: oops }],
    ['throws no error', throwing(null), { status: 'failed', message: 'it threw null' }],
  ])('one that %s has gone, but its requests are served and it lives', async (_, end, outcome) => {
    const bot = (computer) => {
      computer.orderItem(Item.Ram);
      computer.orderItem(Item.Robot);
      return end(computer);
    };
    const match = await play([bot, watcher], { cycles: 2000, names: ['a', 'b'] });
    expect(match.outcomes).toMatchObject([{ name: 'a', cycle: 84, ...outcome }, { cycle: 1974 }]);
    expect(match.standings[0]).toMatchObject({ race: 0, rank: 1, robots: 1 });
  });

  test('one that would swell the replay past 16 MiB is sent away', async () => {
    const words = new Uint16Array(0x10000);
    const flood = async (computer) => {
      for (;;) await computer.writeRobotMemory(0, 0, words);
    };
    const { outcomes } = await play([flood, watcher], { cycles: 6000 });
    expect(outcomes[0]).toMatchObject({ status: 'failed', cycle: 128 * 42 });
    expect(outcomes[0].message).toMatch(/more than 16777216 bytes/);
  });
});

describe('the result does not depend on', () => {
  const scenario = createScenario(5, 2500);
  const calls = matchOnModel(scenario);
  const fileOf = async (bots, options = {}) =>
    encodeReplay((await playMatch({ world: scenario.start, bots, ...options })).replay);
  const prompt = () => calls.map((script) => scriptedBot(script));
  function dawdling(seed) {
    const { int } = createDice(seed);
    return calls.map((script) => async (computer) => {
      for (const { request } of script) {
        for (let turns = int(0, 3); turns > 0; turns--) await nextTurn();
        await computer.request(request);
      }
    });
  }

  test('the order or the speed of the replies', async () => {
    const atOnce = calls.map(
      (script) => (computer) => Promise.all(script.map(({ request }) => computer.request(request))),
    );
    const expected = await fileOf(prompt());
    expect(calls.length).toBeGreaterThan(1);
    for (const bots of [dawdling(1), dawdling(2), atOnce])
      expect(await fileOf(bots)).toEqual(expected);
  });

  test('being watched', async () => {
    const onRound = (progress) => void inspectWorld(progress.world());
    expect(await fileOf(prompt(), { onRound, onEvent: () => {} })).toEqual(await fileOf(prompt()));
  });

  test('other matches that interleave with it', async () => {
    const other = createScenario(6, 2500);
    const strangers = matchOnModel(other).map((script) => scriptedBot(script));
    const files = await Promise.all([
      fileOf(dawdling(3)),
      fileOf(prompt(), { onRound: () => nextTurn() }),
      fileOf(strangers, { world: other.start, onRound: () => nextTurn() }),
    ]);
    const alone = await fileOf(prompt());
    expect(files).toEqual([alone, alone, await fileOf(strangers, { world: other.start })]);
  });
});

test.each([
  ['raider', 2],
  ['blaster', 3],
])('%s against itself, %i times over, favours no seat', async (name, players) => {
  const { standings } = await playMatch({
    terrain: generateTerrain({ seed: 2, players }),
    bots: Array(players).fill(BOTS[name]),
    cycles: 120_000,
  });
  expect(standings.map(({ rank }) => rank)).toEqual(Array(players).fill(1));
  expect(standings[0].computerDamage + standings[0].robotsDestroyed).toBeGreaterThan(0);
});

describe('onRound', () => {
  test('follows every round, and the match waits for its promise', async () => {
    const told = [];
    const onRound = async (progress) => {
      await nextTurn();
      const { cycle, cycles } = progress;
      told.push([cycle, cycles, progress.world().cycle, verifyReplay(progress.replay()).ok]);
    };
    await play([watcher, watcher], { cycles: 100, onRound });
    expect(told).toEqual([42, 84, 100].map((cycle) => [cycle, 100, cycle, true]));
  });

  test('that fails ends the match with its error, and frees the bots', async () => {
    let computer = null;
    const bot = (mine) => {
      computer = mine;
      return watcher(mine);
    };
    const onRound = () => Promise.reject(new Error('disk full'));
    await expect(play([bot, watcher], { onRound })).rejects.toThrow('disk full');
    expect(computer.over).toBe(true);
  });
});

test('with pace, a round is played when it is due and nobody is waited for', async () => {
  const due = [];
  const dates = [];
  const late = async (computer) => {
    while (due.length < 3) await nextTurn();
    dates.push((await computer.readGameInfo()).date);
  };
  const pace = async (cycle) => {
    due.push(cycle);
    await nextTurn();
    await nextTurn();
  };
  const { replay } = await play([silent, late], { cycles: 210, pace });
  expect([due, dates]).toEqual([[42, 84, 126, 168, 210], [126]]);
  expect(verifyReplay(replay).ok).toBe(true);
});

describe('signal', () => {
  test('stops a match that waits for a silent bot', async () => {
    const stop = new AbortController();
    const stalling = async (computer) => silent(await computer.readGameInfo());
    const playing = play([stalling, watcher], { signal: stop.signal });
    await nextTurn();
    stop.abort();
    expect((await playing).world).toMatchObject({ cycle: 42, over: false });
  });

  test('that is aborted already plays nothing', async () => {
    const { replay } = await play([watcher, watcher], { signal: AbortSignal.abort() });
    expect(replay.lastCycle).toBe(0);
  });
});

test('names are cut to 200 characters, and timings reach the world', async () => {
  const { replay, world } = await play([watcher, watcher], {
    names: ['x'.repeat(300), ''],
    timings: { dig: 3 },
  });
  expect(replay.names).toEqual(['x'.repeat(200), '']);
  expect(world.timings).toEqual({
    ...{ factory: 10, transfer: 42, toolChange: 42, dig: 3 },
    ...{ build: 42, drain: 42, reload: 42 },
  });
});
