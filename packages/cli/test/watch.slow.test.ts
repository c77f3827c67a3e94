import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, type RequestOptions, request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { blaster, raider } from '@bw/bots';
import { decodeReplay, encodeReplay, playMatch, type WorldEvent, worldAt } from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { drawWorld } from '@bw/viewer';
import { eventually, useChromium } from '@private/testing/browser';
import { decode } from 'fast-png';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createFeed } from '../src/watch/feed.ts';
import { bw, folderWith, needsPosix, startBw } from './run.ts';

const chromium = useChromium();
const ADDRESS = /Watch at (\S+)\n/;
const STAYS = /until Ctrl-C/;

const events: WorldEvent[] = [];
const { replay } = await playMatch({
  terrain: generateTerrain({ seed: 1, style: 'flat' }),
  ...{ bots: [raider, blaster], cycles: 8400, onEvent: (event) => events.push(event) },
});
const withReplay = () => folderWith({ 'match.bwr': encodeReplay(replay) });

/** Holds the match on cycles 4,200 and 8,400, until files of those names appear. */
const GATED_BOT = `
import { existsSync } from 'node:fs';
export default async (computer) => {
  for (const gate of ['4200', '8400']) {
    for (let round = 0; round < 100; round++) await computer.readGameInfo();
    while (!existsSync(new URL(gate, import.meta.url))) await new Promise((wake) => setTimeout(wake, 50));
  }
};`;

async function startGated() {
  const cwd = folderWith({ 'gated.mjs': GATED_BOT });
  const flags = '--style flat --cycles 12600 --no-timeouts --json --watch'.split(' ');
  const run = startBw(['play', 'gated.mjs', 'raider', ...flags], { cwd });
  const [, url] = await run.shows(ADDRESS);
  return { ...run, url, open: (gate: string) => writeFileSync(join(cwd, gate), '') };
}

async function ask(url: string, options: RequestOptions = {}) {
  const [response] = (await once(request(url, options).end(), 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

describe('--watch', () => {
  test('serves its own files and the replay, and nothing else, until Ctrl-C', async () => {
    needsPosix();
    const run = startBw(['replay', 'match.bwr', '--watch', '--json'], { cwd: withReplay() });
    const [, url] = await run.shows(ADDRESS);
    await run.shows(STAYS);
    const { hostname, port, pathname } = new URL(url);
    expect(hostname).toBe('127.0.0.1');
    const status = async (options: RequestOptions) => (await ask(url, options)).status;

    expect((await ask(url)).headers['content-security-policy']).toContain("default-src 'self'");
    expect(decodeReplay((await ask(`${url}replay`)).body)).toMatchObject({
      replay: { hash: replay.hash },
    });
    expect(await status({ path: `${pathname}replay`, headers: { 'bw-snapshot': 'final' } })).toBe(
      204,
    );
    for (const path of [
      '/match.bwr',
      '/../bw.js',
      '/%2e%2e/bw.js',
      '/watch/page.js',
      '//',
      '/%',
      '/constructor',
    ])
      expect([path, await status({ path: pathname + path.slice(1) })]).toEqual([path, 404]);
    for (const path of ['/', '/replay', '/guess/replay'])
      expect([path, await status({ path })]).toEqual([path, 404]);
    expect(await status({ method: 'POST' })).toBe(405);
    expect(
      await status({ headers: { host: `localhost:${port}`, origin: `http://localhost:${port}` } }),
    ).toBe(200);
    for (const headers of [
      { host: 'other.test' },
      { host: `localhost.other.test:${port}` },
      { origin: 'http://other.test' },
      { origin: 'null' },
    ])
      expect(await status({ path: `${pathname}replay`, headers })).toBe(403);

    const second = await bw(['play', 'idle', '--watch-port', port]);
    expect(second).toMatchObject({
      code: 1,
      stderr: `bw: cannot serve the viewer: port ${port} is in use\n`,
    });

    run.child.kill('SIGINT');
    const { code, stdout } = await run.ended;
    expect([code, JSON.parse(stdout).hash]).toEqual([0, replay.hash]);
  });

  test('plays on past a browser that has stopped reading, and one that is gone', async () => {
    needsPosix();
    const run = await startGated();
    const { host, port, pathname } = new URL(run.url);
    const [stalled, gone] = [0, 1].map(() =>
      connect(Number(port), '127.0.0.1').on('error', () => {}),
    );
    onTestFinished(() => void stalled.destroy());
    for (const socket of [stalled, gone]) {
      socket.write(`GET ${pathname}page.js HTTP/1.1\r\nHost: ${host}\r\n\r\n`.repeat(300));
      await once(socket, 'readable');
    }
    gone.destroy();
    run.open('4200');
    run.open('8400');
    await run.shows(STAYS);
    run.child.kill('SIGINT');
    const { code, stdout } = await run.ended;
    expect([code, JSON.parse(stdout).cycle]).toEqual([0, 12_600]);
  });

  test('ends with the match on one Ctrl-C', async () => {
    needsPosix();
    const run = await startGated();
    await eventually(async () => (await ask(`${run.url}replay`)).headers['bw-snapshot']).toBe(
      '4200',
    );
    run.child.kill('SIGINT');
    const { code, stderr } = await run.ended;
    expect(code).toBe(130);
    expect(stderr).not.toMatch(STAYS);
  });

  test('is up while bw serve waits for its clients', async () => {
    const run = startBw(['serve', '--port', 'any', '--watch']);
    const [, url] = await run.shows(ADDRESS);
    expect([(await ask(url)).status, (await ask(`${url}replay`)).status]).toEqual([200, 204]);
  });

  test('does not keep a failed command alive', async () => {
    const broken = encodeReplay({ ...replay, hash: '0'.repeat(16) });
    const { code } = await bw(['replay', 'match.bwr', '--watch'], {
      cwd: folderWith({ 'match.bwr': broken }),
    });
    expect(code).toBe(1);
  });

  test('encodes only when asked, and then rests for 19 times as long', () => {
    let time = 0;
    let encodings = 0;
    const feed = createFeed(() => time);
    const slowly = () => {
      [time, encodings] = [time + 100, encodings + 1];
      return replay;
    };
    const playRound = (cycle: number) =>
      feed.onRound({ cycle, cycles: 8400, world: () => replay.start, replay: slowly });
    playRound(42);
    playRound(84);
    expect([encodings, feed.snapshot()?.cycle]).toEqual([0, 84]);
    playRound(126);
    time += 1899;
    expect([feed.snapshot()?.cycle, encodings]).toEqual([84, 1]);
    time += 1;
    expect([feed.snapshot()?.cycle, encodings]).toEqual([126, 2]);
    feed.finish(replay);
    expect(feed.snapshot()).toMatchObject({ cycle: 8400, live: false });
  });
});

describe.skipIf(chromium.missing)('--watch in a browser', () => {
  test("follows a live match to the command's own hash", async () => {
    needsPosix();
    const run = await startGated();
    const page = await chromium.open(run.url);
    const standsOn = (cycle: string) =>
      eventually(() => page.locator('.cycle').textContent()).toBe(`cycle ${cycle}`);
    await standsOn('4,200');
    await page.getByLabel('Timeline').fill('1000');
    await standsOn('1,000');
    run.open('4200');
    await eventually(() => page.getByLabel('Timeline').getAttribute('max')).toBe('8400');
    await standsOn('1,000');
    await page.getByRole('button', { name: 'Live' }).click();
    await standsOn('8,400');
    run.open('8400');
    await standsOn('12,600');
    await page.locator('.final').waitFor();

    await run.shows(STAYS);
    run.child.kill('SIGINT');
    const { hash } = JSON.parse((await run.ended).stdout);
    expect(await page.locator('.note').textContent()).toBe(`hash ${hash}`);
    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText('Save the replay').click(),
    ]);
    expect(decodeReplay(readFileSync(await saved.path()))).toMatchObject({ replay: { hash } });
  });

  test('opens a replay on the cycle of --at', async () => {
    const run = startBw(['replay', 'match.bwr', '--watch', '--at', '777'], { cwd: withReplay() });
    const page = await chromium.open((await run.shows(ADDRESS))[1]);
    await eventually(() => page.locator('.cycle').textContent()).toBe('cycle 777');
    await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  });
});

describe('bw replay --png', () => {
  test('saves what the viewer draws, events included', async () => {
    const cwd = withReplay();
    const { cycle, x, y } = events[0];
    const flags = `--at ${cycle} --png f.png --zoom 3 --center ${x},${y} --size 200x120`.split(' ');
    const { code, stdout } = await bw(['replay', 'match.bwr', ...flags], { cwd });
    expect([code, stdout]).toEqual([0, expect.stringContaining('The picture is in f.png.')]);
    const expected = drawWorld(worldAt(replay, cycle), {
      x,
      y,
      zoom: 3,
      width: 200,
      height: 120,
      events,
    });
    const { width, height, data } = decode(readFileSync(join(cwd, 'f.png')));
    expect([width, height, Buffer.from(data).equals(Buffer.from(expected.data))]).toEqual([
      200,
      120,
      true,
    ]);
  });

  test.each([
    ['--zoom 2', 'go with --png'],
    ['--png f.png --zoom 9', 'add --size'],
    ['--png f.png --size 640', 'It must look like 1280x720'],
    ['--png f.png --center 1,y', 'It must be an integer'],
    ['--png match.bwr', 'is an input of this command'],
    ['--png f --save-world ./f', 'need different files'],
  ])('refuses %s', async (flags, message) => {
    const { code, stderr } = await bw(['replay', 'match.bwr', ...flags.split(' ')], {
      cwd: withReplay(),
    });
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
