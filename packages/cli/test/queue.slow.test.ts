import { once } from 'node:events';
import { createServer } from 'node:net';
import { findTool } from '@private/testing';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../net/test/free-port.ts';
import { contents, json, module, QUICK } from './contests.ts';
import { EVENTUALLY } from './processes.ts';
import { bw, folderWith, start, startBw } from './run.ts';

const redisServer = findTool('redis-server', 'redis-server');
const bwrap = findTool('bwrap', 'bubblewrap');

/** A persistent Redis of this test's own. */
async function startRedis() {
  const [port, dir] = [await freePort(), folderWith()];
  const args = `--bind 127.0.0.1 --port ${port} --appendonly yes --dir`.split(' ');
  async function launch() {
    const server = start(redisServer, [...args, dir, '--save', '']);
    await server.shows(/Ready to accept/);
    return server;
  }
  return { url: `redis://127.0.0.1:${port}`, server: await launch(), launch };
}

/** In an empty folder: it is given nothing but the address. */
const startWorker = (url: string, flags: string[] = [], env = {}) =>
  startBw(['worker', '--queue', url, '--workers', '1', ...flags], { cwd: folderWith(), env });

async function kill({ child, ended }) {
  child.kill('SIGKILL');
  await ended;
}

describe.skipIf(!redisServer)('a queue', () => {
  test.skipIf(!bwrap)('gives the local folder, whoever is killed and started again', async () => {
    const cwd = folderWith({
      'js/bot.mjs': `import { raider } from './helper.mjs';
        ${module('console.log(process.cwd()); await raider(computer);')}`,
      'js/helper.mjs': "export { raider } from '@bw/bots';",
      'asm/robot.s': 'move 42, (FE01h)',
    });
    const line = 'tournament js asm raider --maps 3 --seed 1 -o';
    const redis = await startRedis();
    const organise = () =>
      startBw([...line.split(' '), 'remote', ...QUICK, '--queue', redis.url], { cwd });

    const [first, doomed] = [organise(), startWorker(redis.url)];
    await first.shows(/ of 18 matches/);
    await kill(first);
    await kill(doomed);
    // The organiser must have reached Redis before that is killed.
    const second = organise();
    await second.shows(/Waiting for a worker/);
    const worker = startWorker(redis.url);
    await worker.shows(/ v /);
    await kill(redis.server);
    await second.shows(/has gone/);
    await redis.launch();
    const { code, stderr } = await second.ended;
    expect(code, stderr).toBe(0);
    expect(stderr).toContain('Resuming');

    await bw([...line.split(' '), 'local', ...QUICK], { cwd });
    expect(contents(cwd, 'remote')).toEqual(contents(cwd, 'local'));
    worker.child.kill('SIGTERM');
    expect((await worker.ended).code).toBe(143);
  });

  test('a worker runs outside code in the sandbox or not at all, unless both ends say so', async () => {
    const { url } = await startRedis();
    const cwd = folderWith({ 'js/bot.mjs': module('') });
    const line = `tournament js idle --maps 1 --no-sandbox --queue ${url}`;
    const strict = startWorker(url, [], { PATH: cwd });
    expect(await bw([...line.split(' '), ...QUICK], { cwd })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/the worker on .* says: cannot run js in a sandbox/),
    });
    await kill(strict);
    startWorker(url, ['--no-sandbox'], { PATH: cwd });
    expect((await json(line, cwd)).matches).toMatchObject(Array(2).fill({ isolation: 'process' }));
  });

  test('what a broken worker left is tried again, and all that stays in Redis expires', async () => {
    const { url } = await startRedis();
    const client = new Redis(url).on('error', () => {});
    onTestFinished(() => client.disconnect());
    const lasting = async () => {
      const keys = await client.keys('*');
      const lives = await Promise.all(keys.map((key) => client.ttl(key)));
      return keys.filter((_, index) => lives[index] === -1);
    };
    const cwd = folderWith({ 'js/bot.mjs': module('') });
    const env = { BW_QUEUE: url };
    const line = 'tournament js idle --maps 2 --no-sandbox -o out --queue';
    const killed = startBw([...line.split(' '), ...QUICK], { cwd, env });
    await killed.shows(/Waiting for a worker/);
    await kill(killed);
    expect(await client.keys('bw:job:*')).toHaveLength(1);
    expect(await lasting()).toEqual([]);

    const broken = startWorker(url, [], { PATH: cwd });
    await expect.poll(() => client.keys('bw:answer:*'), EVENTUALLY).toHaveLength(1);
    await kill(broken);
    startBw(['worker', '--no-sandbox'], { cwd: folderWith(), env });
    expect((await json(line, cwd, { env })).complete).toBe(true);
    expect(await client.keys('bw:[aj]*')).toEqual([]);
    await expect.poll(lasting, EVENTUALLY).toEqual([]);
  });

  test.skipIf(!bwrap)('a contest that goes on without it stays in the sandbox', async () => {
    const { url } = await startRedis();
    const cwd = folderWith({ 'js/bot.mjs': module('') });
    startWorker(url);
    await json(`tournament js idle --maps 1 -o out --queue ${url}`, cwd);
    const { matches } = await json('tournament --resume --maps 2 -o out', cwd);
    expect(matches).toMatchObject(Array(4).fill({ isolation: 'sandbox' }));
  });

  test("a worker leaves another release's matches alone, and both ends say so", async () => {
    const { url } = await startRedis();
    const connect = (role: string) => {
      const client = new Redis(url, { connectionName: `bw-${role}@9.9.9` }).on('error', () => {});
      onTestFinished(() => client.disconnect());
      return client;
    };
    const foreign = new Queue('matches-9.9.9', {
      connection: connect('organiser'),
      prefix: 'bw',
    }).on('error', () => {});
    await foreign.add('match', {});
    await connect('worker').ping();
    const organiser = startBw([
      'tournament',
      'idle',
      'idle',
      ...QUICK,
      '--maps',
      '1',
      '--queue',
      url,
    ]);
    await organiser.shows(/A worker of release 9.9.9 refuses these matches/);
    await startWorker(url).shows(/Refusing the matches of release 9.9.9/);
    expect((await organiser.ended).code).toBe(0);
    expect(await foreign.getWaitingCount()).toBe(1);
  });
});

test('an address where no Redis answers is named at once, without its password', async () => {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const { code, stderr } = await bw(['worker', '--queue', `redis://:hunter2@${host}`]);
  expect([code, stderr]).toEqual([1, expect.stringContaining(`cannot reach Redis at ${host}`)]);
  expect(stderr).not.toContain('hunter2');
});

test('REDISS:// in capitals speaks TLS, so no password goes in the clear', async () => {
  let heard = Buffer.alloc(0);
  const server = createServer((socket) =>
    socket.once('data', (data) => {
      heard = data;
      socket.destroy();
    }),
  ).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  await bw(['worker'], {
    env: { BW_QUEUE: `REDISS://:hunter2@127.0.0.1:${server.address().port}` },
  });
  const HANDSHAKE = 0x16;
  expect([heard[0], heard.includes('hunter2')]).toEqual([HANDSHAKE, false]);
});

test('without its libraries, a queue gives the command that installs them', async () => {
  const cwd = folderWith({
    'hide.mjs': `export const resolve = (name, context, next) =>
      next(name === 'bullmq' ? 'not-installed' : name, context);`,
    'hook.mjs': "import { register } from 'node:module'; register('./hide.mjs', import.meta.url);",
  });
  const queue = `redis://127.0.0.1:${await freePort()}`;
  const env = { NODE_OPTIONS: '--import ./hook.mjs' };
  expect(await bw(['tournament', 'idle', 'idle', '--queue', queue], { cwd, env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('npm install bullmq@6 ioredis@6'),
  });
});
