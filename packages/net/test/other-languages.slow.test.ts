import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { runBot } from '@bw/net';
import { decodeObject, encodeObject, link, type R42Object } from '@bw/r42-asm';
import { encodeReplay, hashWorld, Io, Item, Matter, playMatch, replayNotes } from '@bw/server-core';
import { ByteWriter, wrapFile } from '@private/bytes';
import { findTool, repositoryPath, scratchFolder } from '@private/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { FAILURE_CODES } from '../src/protocol/responses.ts';
import { PROGRAM, strategy } from './strategy.ts';
import {
  arena,
  FAULTY_SERVERS,
  framed,
  HOST,
  hex,
  idle,
  mockServer,
  rawClient,
  serverThatSends,
  startServer,
  strandedRobot,
  WELCOME,
} from './support.ts';

const run = promisify(execFile);
const here = (path: string) => repositoryPath('packages/net', path);
const read = (path: string) => readFileSync(here(path), 'utf8');
const gcc = findTool('gcc', 'gcc');
const fpc = findTool('fpc', 'fp-compiler');

const python = findTool('python3', 'python3');

const STRICT_C = '-std=c99 -pedantic -Wall -Wextra -Werror -O1'.split(' ');
const SANITIZED = ['-fsanitize=address,undefined', '-fno-sanitize-recover=all', '-no-pie'];
/** Copies a library, with another limit on joining if a test has to wait for it. */
function copyLibrary(library: string, out: string, seconds = 30) {
  const source = read(library).replace(
    /(WELCOME_SECONDS|WelcomeSeconds)( =)? 30\b/,
    `$1$2 ${seconds}`,
  );
  writeFileSync(join(out, library.split('/')[1]), source);
}
function compileC(out: string, seconds?: number) {
  copyLibrary('c/libclient.c', out, seconds);
  return run(gcc as string, [
    ...[...STRICT_C, ...SANITIZED, '-I', here('c'), '-o', join(out, 'probe')],
    ...[here('test/fixtures/probe.c'), join(out, 'libclient.c')],
  ]);
}
function compilePascal(out: string, seconds?: number, ...flags: string[]) {
  copyLibrary('pascal/libclient.inc', out, seconds);
  return run(fpc as string, [
    ...['-Crio', '-Sew', `-Fi${out}`, `-FE${out}`, ...flags],
    here('test/fixtures/probe.pas'),
  ]);
}
function copyPython(out: string, seconds?: number) {
  copyLibrary('python/libclient.py', out, seconds);
  copyFileSync(here('test/fixtures/probe.py'), join(out, 'probe'));
}

/** A server whose queue is full for a while, so that a client waits inside its `connect`. */
async function busyServer(busyMs: number) {
  const worker = new Worker(
    `const { parentPort, workerData } = require('node:worker_threads');
    const server = require('node:net').createServer((socket) =>
      socket.on('error', () => {}).once('data', () => socket.write(workerData.welcome)));
    server.listen({ host: '127.0.0.1', port: 0, backlog: 1 }, () => {
      parentPort.postMessage(server.address().port);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, workerData.busyMs);
    });`,
    { eval: true, workerData: { busyMs, welcome: WELCOME } },
  );
  onTestFinished(async () => void (await worker.terminate()));
  const port = (await once(worker, 'message'))[0] - 4242;
  await Promise.all([rawClient(port), rawClient(port)]);
  return port;
}

describe.each([
  ['C', 'c/types.h', 'c/libclient.c', /^#define (\w+) (\w+)$/gm],
  ['Pascal', 'pascal/libclient.inc', 'pascal/libclient.inc', /^ {2}([A-Z_]+) = (\S+);$/gm],
  ['Python', 'python/libclient.py', 'python/libclient.py', /^([A-Z]\w+) = (\w+)$/gm],
])('the source in %s', (language, header, library, definition) => {
  test("has TypeScript's constants", () => {
    const prefixed = (prefix: string, table: object) =>
      Object.entries(table).map(([name, value]) => [
        prefix + name.replace(/([a-z])([A-Z])/g, '$1_$2').toUpperCase(),
        value,
      ]);
    const found = [...read(header).matchAll(definition)];
    expect(found.map(([, name, value]) => [name, Number(value.replace('$', '0x'))])).toEqual([
      ...Object.entries(language === 'Python' ? {} : { FAILURE: 0, SUCCESS: 1, NO_ROBOT: 0xff }),
      ['KEEP_PC', 0xffff],
      ...[...prefixed('OBJ_', Item), ...prefixed('MAT_', Matter), ...prefixed('IO_', Io)],
    ]);
  });

  test('names the failures in the order of their codes', () => {
    const list = read(library).match(/.malformed-request[^;)]*/)?.[0] ?? '';
    const names = list.match(/[a-z-]+/g) ?? [];
    expect(Object.fromEntries(names.map((name, at) => [name, at + 1]))).toEqual(FAILURE_CODES);
  });
});

test('the examples give their robots one program', () => {
  expect(read('pascal/robot.s')).toBe(read('c/robot.s'));
});

test.skipIf(!fpc).each(['objfpc', 'delphi'])(
  'Pascal builds in mode %s, after units',
  async (mode) => {
    const out = scratchFolder();
    await compilePascal(out, undefined, `-M${mode}`, '-dWITH_UNITS');
    const { stdout } = await run(join(out, 'probe'), ['load', '0', 'missing.o']);
    expect(stdout).toContain('cannot load missing.o');
  },
);

describe.each([
  { name: 'C', tool: gcc, compile: compileC, nothing: 'NULL' },
  { name: 'Pascal', tool: fpc, compile: compilePascal, nothing: 'nil' },
  { name: 'Python', tool: python, compile: copyPython },
])('the client in $name', ({ name, tool, compile, nothing }) => {
  const it = test.skipIf(!tool);
  const isCompiled = name !== 'Python';
  let folder: string;
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'bw-test-'));
    writeFileSync(join(folder, 'caller.o'), encodeObject(PROGRAM));
    if (tool) await compile(folder);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  /** The lines that it prints. A complaint of the sanitizer, or death by a signal, rejects. */
  async function probe(args: (string | number)[], BW_TOKEN = '', from = folder) {
    const options = { cwd: folder, env: { ...process.env, BW_TOKEN } };
    const [file, ...rest] = [...(isCompiled ? [] : [tool]), join(from, 'probe'), ...args];
    const { stdout, stderr } = await run(String(file), rest.map(String), options);
    expect(stderr).toBe('');
    return stdout.trimEnd().split('\n');
  }

  function load(files: Uint8Array[], address = 0) {
    for (const [index, bytes] of files.entries()) writeFileSync(join(folder, `${index}.o`), bytes);
    return probe(['load', address, ...files.map((_, index) => `${index}.o`)]);
  }

  it('gives the hash and the replay of its twin in TypeScript, in process and over TCP', async () => {
    const match = { terrain: arena(), cycles: 84_000 };
    const local = await playMatch({ ...match, bots: [strategy, strategy] });
    const { port, result } = await startServer({ ...match, tokens: ['typed', 'native'] });
    const [, printed] = await Promise.all([
      runBot(strategy, { port, token: 'typed' }),
      probe(['play', HOST, port, 'caller.o'], 'native'),
    ]);
    const remote = await result;
    expect(hashWorld(remote.world)).toBe(hashWorld(local.world));
    expect(encodeReplay(remote.replay)).toEqual(encodeReplay(local.replay));
    expect(remote.standings.map(({ robots }) => robots)).toEqual([2, 2]);
    expect(printed).toEqual([expect.stringMatching(/match.*over/)]);
  });

  it('says why it has no seat', async () => {
    const { port } = await startServer({ tokens: ['a', 'b'] });
    const join = (token: string, at = port) => probe(['play', HOST, at, 'caller.o'], token);
    expect(await join('')).toEqual(['this server needs a token: set BW_TOKEN']);
    expect(await join('x'.repeat(300))).toEqual(['BW_TOKEN is too long']);
    expect(await join('a', 65_000)).toEqual(['the port must be from 0 to 61293']);
  });

  it('writes notes, and knows a status that the first clients do not', async () => {
    const { port, result } = await startServer({ world: strandedRobot(), opponents: [idle] });
    expect(await probe(['notes', HOST, port])).toEqual(['not-in-zone']);
    expect(replayNotes((await result).replay)).toEqual([
      { cycle: 0, race: 0, text: 'départ' },
      { cycle: 42, race: 0, text: 'going left', x: -12, y: 300 },
      { cycle: 42, race: 0, text: '€'.repeat(200) },
    ]);
  });

  it('joins while signals interrupt it', async () => {
    expect(await probe(['signals', HOST, await busyServer(900)])).toEqual(['ok']);
  });

  it('gives up on time while signals interrupt it, and names the limit', async () => {
    const hasty = scratchFolder();
    await compile(hasty, 1);
    const ports = [await busyServer(60_000), await mockServer(() => {})];
    const printed = await Promise.all(
      ports.map((port) => probe(['signals', HOST, port], '', hasty)),
    );
    const late = expect.stringMatching(/^no welcome came from port \d+ .* within 1 s$/);
    expect(printed).toEqual([[late], [late]]);
  });

  // python.slow.test.ts has these for Python, whose calls fail in other ways.
  if (isCompiled) {
    it('moves 65,535 words, and says why a call fails', async () => {
      const { port, result } = await startServer({ opponents: [idle] });
      expect(await probe(['poke', HOST, port])).toEqual([
        ...['not connected', 'ok', `pGI is ${nothing}`, 'ok', 'ok', '97'],
        ...['out-of-range', 'ok', 'ok', 'not connected'],
      ]);
      expect((await result).outcomes[0].status).toBe('left');
    });

    it.each(FAULTY_SERVERS)('survives a server that %s', async (_, bytes, why) => {
      const port = await serverThatSends(bytes);
      expect((await probe(['poke', HOST, port])).slice(3)).toEqual([
        ...[why, why, '0', why, why, 'ok', 'not connected'],
      ]);
    });
  }

  it('is not killed by writing to a server that has gone', async () => {
    const done = framed(hex('82 00 00'), Buffer.alloc(11, 0xff), Buffer.alloc(12));
    const port = await mockServer(async ({ next, socket }) => {
      await next();
      // Answers sent ahead keep the client writing after its first write has been refused.
      socket.write(Buffer.concat([WELCOME, ...Array(3000).fill(done)]), () => socket.destroy());
    });
    expect(await probe(['play', HOST, port, 'caller.o'])).toEqual([expect.stringMatching(/lost/)]);
  });

  it('loads an object of the first release, at any address where it fits', async () => {
    const bytes = readFileSync(repositoryPath('packages/r42-asm/test/golden/patrol.v1.o'));
    const { object } = decodeObject(bytes) as { object: R42Object };
    const last = 0x10000 - object.words.length;
    for (const address of [0, 0x1234, last])
      expect(await load([bytes], address)).toEqual([`ok ${link(object, address).join(' ')}`]);
    expect(await load([bytes], last + 1)).toEqual([expect.stringContaining('does not fit')]);
  });

  it('refuses an object that is cut or altered anywhere', async () => {
    const bytes = encodeObject({ ...PROGRAM, symbols: [], sources: [], lines: [] });
    const cut = Array.from(bytes, (_, size) => bytes.subarray(0, size));
    const altered = Array.from(bytes, (byte, at) => bytes.with(at, byte ^ 0x80));
    for (const line of await load(cut))
      expect(line).toMatch(/^cannot load \d+.o: it is cut short$/);
    const lines = await load([...altered, Buffer.concat([bytes, hex('00')])]);
    expect(lines.filter((line) => line.startsWith('cannot load'))).toHaveLength(bytes.length + 1);
  });

  it('refuses nonsense under a good checksum', async () => {
    const format = { name: '', magic: 'R42O', version: 1, maxBodyBytes: Infinity };
    const wrapped = (body: string) => wrapFile(format, hex(body));
    const full = new ByteWriter().u32(65_536).words(new Uint16Array(65_536)).u32(0).finish();
    const lines = await load([
      wrapped(''),
      wrapped('ffffffff 00000000'),
      wrapped('00000080 00000000'),
      wrapped('01000000 0000 ffffffff'),
      wrapped('01000000 0000 01000000'),
      wrapped('01000000 0000 01000000 0100'),
      wrapped('02000000 00000000 02000000 0100 0100'),
      wrapFile({ ...format, version: 0 }, hex('00000000 00000000')),
      wrapFile({ ...format, version: 2 }, hex('00000000 00000000')),
      wrapFile(format, full),
      Buffer.from('move 1, (2)\n'),
      wrapped('00000000 00000000'),
    ]);
    // Only `wLengh` cannot count 65,536 words.
    const whole = isCompiled ? 'it does not fit at that address' : `ok${' 0'.repeat(65_536)}`;
    expect(lines.map((line) => line.replace(/.*: /, ''))).toEqual([
      ...Array(8).fill('it is damaged'),
      ...['its format is newer than this library', whole],
      ...['it is not an R42 object', 'ok'],
    ]);
  });

  it('refuses a file that is missing, a folder or endless', async () => {
    mkdirSync(join(folder, 'folder.o'));
    const lines = await probe(['load', 0, 'missing.o', 'folder.o', '', '/dev/zero']);
    expect(lines).toEqual(Array(4).fill(expect.stringMatching(/^cannot load/)));
  });
});
