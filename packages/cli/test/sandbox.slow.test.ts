// Each bot here tries only what its test has set up, and takes a bounded amount.
import { once } from 'node:events';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { findTool } from '@private/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { contents, json, module, QUICK } from './contests.ts';
import { botFolder, EVENTUALLY, PATIENT } from './processes.ts';
import { BW, bw, folderWith, needsPosix, shell, start, startBw } from './run.ts';

const bwrap = findTool('bwrap', 'bubblewrap');
const javac = findTool('javac', 'default-jdk-headless');
const python = findTool('python3', 'python3');
const hasCompiler = findTool('cc', 'gcc') && findTool('make', 'make');

/** A module that prints, as JSON, what each attempt gave or the code of its error. */
const trying = (attempts: Record<string, string>) => `
  import * as fs from 'node:fs';
  import { spawn } from 'node:child_process';
  import { once } from 'node:events';
  import { connect } from 'node:net';
  ${module(`const seen = {};
    ${Object.entries(attempts)
      .map(
        ([name, code]) =>
          `seen.${name} = await (async () => ${code})().catch((error) => error.code ?? error.name);`,
      )
      .join('\n')}
    console.log(JSON.stringify(seen));
    await computer.readGameInfo();`)}`;

/** The processes whose command line has this word. */
const processesWith = (word: string) =>
  readdirSync('/proc').filter((id) => {
    try {
      return readFileSync(`/proc/${id}/cmdline`, 'utf8').includes(word);
    } catch {
      return false;
    }
  });

describe.skipIf(!bwrap)('in the sandbox', () => {
  test.skipIf(!hasCompiler)('the starters play the match that they play outside', async () => {
    const cwd = folderWith();
    const made = await shell(
      'set -e; bw new js; bw new ts --lang ts; bw new c --lang c; bw new py --lang python; make -C c CFLAGS=-O0; make -C py; chmod -x py/bot.py',
      { cwd },
    );
    expect(made.code, made.stderr).toBe(0);
    const line = 'play js ts c py --style flat --cycles 6000 --json'.split(' ');
    const outside = await bw(line, { cwd });
    expect(outside.stderr).not.toContain('failed');
    expect(await bw([...line, '--sandbox'], { cwd })).toEqual(outside);
  });

  test("its mounts do not tell a bot where the organiser's Node or files are", async () => {
    const cwd = folderWith({
      'organiser/bin/.keep': '',
      'organiser/bot/bot.mjs': trying({
        mounts: "fs.readFileSync('/proc/self/mountinfo', 'utf8')",
        command: "fs.readFileSync('/proc/1/cmdline', 'utf8')",
      }),
    });
    const node = join(cwd, 'organiser/bin/node');
    copyFileSync(process.execPath, node);
    for (const folder of ['', 'organiser', 'organiser/bin']) chmodSync(join(cwd, folder), 0o755);
    const line = [BW, ...'tournament organiser/bot idle --maps 1 -o out'.split(' '), ...QUICK];
    const { code, stderr } = await start(node, line, { cwd }).ended;
    expect(code, stderr).toBe(0);
    const printed = contents(cwd, 'out/matches')['map001-1-bot-vs-2-idle.race0.txt'];
    expect(printed).toContain('/bw/bin/node');
    expect(printed.includes('organiser')).toBe(false);
  });

  test('a bot sees its own files, and no rival, results, seed, process or network', async () => {
    let calls = 0;
    const listener = createServer((socket) => socket.destroy(void calls++)).listen(0, '127.0.0.1');
    onTestFinished(() => void listener.close());
    await once(listener, 'listening');
    const cwd = folderWith({ 'rival/bot.mjs': module(''), 'spy/own.txt': 'mine' });
    const reading = (path: string) => `fs.readFileSync(${JSON.stringify(path)}, 'utf8')`;
    const spy = trying({
      own: reading('own.txt'),
      files: "fs.readdirSync('.')",
      rival: reading(join(cwd, 'rival/bot.mjs')),
      beside: reading('../rival/bot.mjs'),
      results: reading(join(cwd, 'out/tournament.json')),
      write: "fs.writeFileSync('own.txt', '')",
      temporary: "fs.readdirSync('/tmp')",
      processes: "fs.readdirSync('/proc').filter(Number).length",
      variable: 'process.env.ORGANISERS_SECRET ?? null',
      inherited:
        "[1, 'self'].some((id) => /organiser/i.test(fs.readFileSync('/proc/' + id + '/environ')))",
      network: `once(connect(${listener.address().port}, '127.0.0.1'), 'connect')`,
    });
    writeFileSync(join(cwd, 'spy/bot.mjs'), spy);
    const env = { ORGANISERS_SECRET: 'yes', PATH: `${process.env.PATH}:/organiser` };
    await json('tournament spy rival --maps 1 --sandbox -o out', cwd, { env });
    await json('tournament --resume --maps 2 -o out', cwd, { env });
    const printed = Object.entries(contents(cwd, 'out/matches')).filter(([name]) =>
      name.endsWith('.txt'),
    );
    expect(printed.map(([, text]) => JSON.parse(text))).toEqual(
      Array(4).fill({
        ...{ own: 'mine', files: ['bot.mjs', 'own.txt'], write: 'EROFS', temporary: [] },
        ...{ rival: 'ENOENT', beside: 'ENOENT', results: 'ENOENT' },
        ...{ processes: 2, variable: null, inherited: false, network: 'ECONNREFUSED' },
      }),
    );
    expect(calls).toBe(0);
  });

  test("a bot in a shared folder, a link and an include do not bring in another's files", async () => {
    const cwd = folderWith({
      'spy.mjs': `// './helper.mjs', rival.s, seed.txt\n${trying({ files: "fs.readdirSync('.')" })}`,
      'helper.mjs': '',
      'seed.txt': '',
      'rival.s': 'nop 1',
      'thief/robot.s': '.include "../rival.s"',
      'copycat/notes.txt': '',
    });
    symlinkSync('../rival.s', join(cwd, 'copycat/robot.s'));
    const { leftOut } = await json(
      'tournament spy.mjs rival.s thief copycat --maps 1 --sandbox -o out',
      cwd,
    );
    expect(leftOut).toEqual([
      { name: 'thief', reason: expect.stringContaining("not one of this bot's own files") },
      { name: 'copycat', reason: expect.stringContaining('cannot follow the link robot.s') },
    ]);
    expect(contents(cwd, 'out/matches')['map001-1-spy_mjs-vs-2-rival_s.race0.txt']).toBe(
      '{"files":["spy.mjs"]}\n',
    );
  });

  test('TypeScript is compiled from its own files alone', async () => {
    const cwd = folderWith({
      'secret.json': '{"key": "hunter2"',
      'a/tsconfig.json': '{"extends": "../secret.json"}',
      'a/bot.ts': module(''),
    });
    writeFileSync(join(cwd, 'b.ts'), `import '${join(cwd, 'secret.json')}';`);
    expect((await json('play a idle --sandbox', cwd)).outcomes[0].status).toBe('left');
    const { code, stderr } = await bw(['play', 'b.ts', 'idle', '--sandbox'], { cwd });
    expect([code, stderr]).toEqual([1, expect.stringMatching('b.ts cannot import')]);
  });

  test('a module has its timers, long requests and many at once, as it has outside', async () => {
    const cwd = folderWith({
      'a.mjs': module(`let rang = false;
        setTimeout(() => { rang = true; }, 1);
        const asked = Array.from({ length: 70 }, () => computer.readGameInfo());
        computer.note('asked');
        asked.push(computer.writeRobotMemory(0, 0, new Uint16Array(65_536)));
        const answers = await Promise.all(asked);
        console.log(answers[69].date, answers[70].reason);
        await new Promise((wake) => setTimeout(wake, 20));
        while (!computer.over) await computer.readGameInfo();
        console.log(rang);`),
      'b.mjs': module('computer.readGameInfo(); computer.orderItem(7);'),
    });
    const line = `play a.mjs b.mjs --style flat --cycles 4200 --json ${PATIENT.join(' ')}`.split(
      ' ',
    );
    const outside = await bw(line, { cwd });
    expect(outside.stderr).toMatch(/no-such-robot\n.*true\n/);
    expect(await bw([...line, '--sandbox'], { cwd })).toEqual(outside);
  });

  async function printedBy(files: Record<string, string>, build = 'true') {
    const cwd = botFolder(files);
    expect(await shell(build, { cwd })).toMatchObject({ code: 0 });
    return (await json(`play . idle --sandbox ${PATIENT.join(' ')}`, cwd)).stderr;
  }

  test.skipIf(!javac)('Java has its settings, and a heap that fits', async () => {
    const files = {
      'bot.sh': 'exec java Bot',
      'Bot.java': `class Bot { public static void main(String[] words) {
        byte[] table = new byte[100 << 20];
        boolean fits = Runtime.getRuntime().maxMemory() < 512 << 20;
        System.out.println(java.util.UUID.randomUUID().version() + " " + fits); } }`,
    };
    expect(await printedBy(files, 'javac --release 11 Bot.java')).toMatch(
      /printed:\n {2}│ 4 true\n$/,
    );
  });

  test.skipIf(!python)('Python has locks between processes', async () => {
    const files = {
      'bot.py': "import multiprocessing\nwith multiprocessing.Lock(): print('held')",
    };
    expect(await printedBy(files)).toContain('│ held\n');
  });

  test('memory, disk, processes and output are capped', async () => {
    const hold = 'globalThis.held = Buffer.alloc(270 * 2 ** 20, 1); setTimeout(() => {}, 60_000)';
    const cwd = folderWith({
      'greedy/bot.mjs': trying({
        memory: 'Buffer.alloc(520 * 2 ** 20).length',
        disk: "[1, 2, 3].map((name) => fs.writeFileSync('/tmp/' + name, Buffer.alloc(7 * 2 ** 20)))",
        shared:
          "[1, 2, 3].map((name) => fs.writeFileSync('/dev/shm/bw-' + name, Buffer.alloc(7 * 2 ** 20)))",
        root: "fs.mkdirSync('/bw/test')",
        processes:
          "{ for (let i = 0; i < 80; i++) await once(spawn('sleep', ['30'], { stdio: 'ignore' }), 'spawn'); }",
      }),
      'twins/bot.mjs': trying({
        wait: `{ ${hold}; await once(spawn('node', ['-e', '${hold}']), 'exit'); }`,
      }),
      'loud/bot.mjs': module(
        "for (let i = 0; i < 20; i++) console.log('x'.repeat(2 ** 20)); await new Promise(() => setTimeout(() => {}, 60_000));",
      ),
    });
    const flags = '--sandbox --style flat --cycles 420 --think-timeout 50 -q'.split(' ');
    const { code, stderr } = await bw(['play', 'greedy', 'twins', 'loud', ...flags], { cwd });
    expect(code).toBe(0);
    expect(JSON.parse(stderr.match(/│ (\{.*)/)[1])).toEqual({
      memory: expect.stringMatching(/RangeError|ERR_MEMORY_ALLOCATION_FAILED/),
      ...{ disk: 'ENOSPC', shared: 'ENOSPC', root: 'EROFS', processes: 'EAGAIN' },
    });
    expect(stderr).toContain('twins failed at cycle 0: it used more than 512 MiB of memory');
    expect(stderr).toContain('loud failed at cycle 0: it printed more than 16 MiB');
  });

  test.each(['the match ends', 'bw is killed'])('nothing is left when %s', async (ending) => {
    const mark = `60.${process.pid}${ending.length}`;
    const cwd = botFolder({
      'daemon/bot.sh': `setsid sleep ${mark} >/dev/null 2>&1 &\nexec sleep 60`,
    });
    const limit = ending === 'the match ends' ? '2' : '60';
    const temporary = folderWith();
    chmodSync(temporary, 0o711);
    const { child, ended } = startBw(
      ['play', 'daemon', 'idle', ...QUICK, '--sandbox', '--connect-timeout', limit],
      { cwd, env: { TMPDIR: temporary } },
    );
    await expect.poll(() => processesWith(mark).length, EVENTUALLY).toBeGreaterThan(0);
    if (ending === 'bw is killed') child.kill('SIGKILL');
    await ended;
    await expect.poll(() => processesWith(mark), { timeout: 20_000 }).toEqual([]);
    await expect.poll(() => readdirSync(temporary), EVENTUALLY).toEqual([]);
  });
});

test.runIf(process.platform === 'linux').each([
  ['loopback: Failed RTM_NEWADDR: Operation not permitted', /AppArmor.*apparmor_parser -r/],
  ['No permissions to create new namespace', /containers forbid/],
  ['Unknown option --disable-userns', /0\.8 or later/],
])('when bubblewrap says "%s", the message has the cure', async (complaint, cure) => {
  const cwd = folderWith({
    'a.mjs': '',
    bwrap: `#!/bin/sh\necho 'bwrap: ${complaint}' >&2; exit 1`,
  });
  for (const path of [cwd, join(cwd, 'bwrap')]) chmodSync(path, 0o755);
  const { code, stderr } = await bw(['play', 'a.mjs', 'idle', '--sandbox'], {
    cwd,
    env: { PATH: cwd },
  });
  expect([code, stderr]).toEqual([1, expect.stringMatching(cure)]);
  expect(stderr).toContain(complaint);
});

test('without bubblewrap, outside code is refused by name and never run', async () => {
  needsPosix();
  const cwd = botFolder({
    'a.mjs': "import { writeFileSync } from 'node:fs'; writeFileSync(process.env.MARK, '');",
    'b.sh': ': > "$MARK"',
    'c.s': 'nop 1',
  });
  const env = { PATH: cwd, MARK: join(cwd, 'ran') };
  for (const command of ['play', 'tournament']) {
    const ran = await bw([command, 'a.mjs', 'b.sh', 'c.s', '--sandbox'], { cwd, env });
    expect(ran).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(
        'cannot run a.mjs and b.sh in a sandbox: bwrap is not installed. Install it',
      ),
    });
  }
  expect(existsSync(env.MARK)).toBe(false);
  expect((await json('tournament c.s idle --maps 1 --sandbox', cwd, { env })).complete).toBe(true);
});
