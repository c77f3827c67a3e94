import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { idle, miner, raider } from '@bw/bots';
import { connect, runBot } from '@bw/net';
import { decodeReplay } from '@bw/server-core';
import { expect, test } from 'vitest';
import { PATIENT } from './processes.ts';
import { bw, folderWith, needsPosix, startBw } from './run.ts';

const SHORT = ['--style', 'flat', '--cycles', '4200', '--json'];

async function startServe(flags: string[], cwd?: string) {
  const server = startBw(['serve', '--port', 'any', ...SHORT, ...flags], { cwd });
  const [, port] = await server.shows(/on 127\.0\.0\.1, port (\d+) /);
  return { ...server, port: Number(port) };
}

test('clients started by hand play the match of bw play, each in the seat of its token', async () => {
  const { port, shows, ended } = await startServe(['--tokens', ...PATIENT]);
  const [, first, second] = await shows(/client 0: BW_TOKEN=(\w+)\n.*client 1: BW_TOKEN=(\w+)\n/);
  await expect(connect({ port })).rejects.toThrow('needs a token');
  await Promise.all([
    runBot(miner, { port, token: second }),
    runBot(raider, { port, token: first }),
  ]);
  const { code, stdout, stderr } = await ended;
  expect([code, stdout]).toEqual([0, (await bw(['play', 'raider', 'miner', ...SHORT])).stdout]);
  expect(stderr).toContain('client 1 has joined.');
});

test('off loopback, tokens are made unless they are turned off', async () => {
  const open = (...flags: string[]) =>
    startBw([
      'serve',
      '--port',
      'any',
      '--host',
      '0.0.0.0',
      '--against',
      'idle',
      ...SHORT,
      ...PATIENT,
      ...flags,
    ]);
  const [, port, token] = await open().shows(/port (\d+) .*\n.*BW_TOKEN=(\w+)\n/);
  await expect(connect({ port: Number(port) })).rejects.toThrow('needs a token');
  expect((await connect({ port: Number(port), token })).race).toBe(0);
  const [, other] = await open('--no-tokens').shows(/port (\d+) /);
  expect((await connect({ port: Number(other) })).race).toBe(0);
});

test('opponents take the last seats, and a silent client is sent away', async () => {
  const flags = ['--against', 'miner', 'idle', '--tokens', 'mine', '--think-timeout', '0.1'];
  const { port, ended } = await startServe(flags);
  const computer = await connect({ port, token: 'mine' });
  const { stdout, stderr } = await ended;
  expect([computer.race, JSON.parse(stdout).standings.length]).toEqual([0, 3]);
  expect(stderr).toContain('client 0 failed at cycle 0: it asked nothing for 0.1 s (see --think');
});

test('in real time nobody is waited for', async () => {
  const { port, ended } = await startServe(['--realtime', '20', '--connect-timeout', '100']);
  await connect({ port });
  await runBot(idle, { port });
  const { stdout, stderr } = await ended;
  expect(JSON.parse(stdout).cycle).toBe(4200);
  expect(stderr).not.toContain('failed');
});

test.each([[[]], [['--realtime']]])('Ctrl-C ends the wait for clients %j', async (flags) => {
  needsPosix();
  const cwd = folderWith();
  const { child, ended } = await startServe([...flags, '--replay', 'cut.bwr'], cwd);
  child.kill('SIGINT');
  expect((await ended).code).toBe(130);
  expect(decodeReplay(readFileSync(join(cwd, 'cut.bwr'))).ok).toBe(true);
});

test('a busy port is named, with the cure', async () => {
  const { port } = await startServe([]);
  const { code, stderr } = await bw(['serve', '--port', String(port), ...SHORT]);
  expect(code).toBe(1);
  expect(stderr).toMatch(`bw: port ${port} (TCP ${4242 + port}) of 127.0.0.1 is busy: stop`);
});

test.each([
  [['--port', '61294'], 'from 0 to 61293'],
  [['--tokens', 'a,a'], 'must all differ'],
  [['--tokens', 'a'], '--tokens needs 2 tokens'],
  [['--realtime', '0'], 'from 0.1 to 1000'],
  [['--players', '1', '--against', 'idle'], 'leaves no seat'],
  [['--no-timeouts', '--think-timeout', '1'], 'cannot be used with'],
])('%j is refused', async (flags, message) => {
  const { code, stderr } = await bw(['serve', '--port', 'any', ...SHORT, ...flags]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
