import { pathToFileURL } from 'node:url';
import { repositoryPath } from '@private/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { botFolder, EVENTUALLY, isAlive, PATIENT, recordedIds } from './processes.ts';
import { bw, folderWith, needsPosix, startBw } from './run.ts';

const SHORT = ['--style', 'flat', '--cycles', '4200', '--json'];
const NET = pathToFileURL(repositoryPath('packages/net/dist/index.js'));
const module = (body: string) => `export default async (computer) => { ${body} };`;

/** An executable that runs `before`, and then plays `body` as a client. */
const executable = (name: string, body: string, before = '') => ({
  [`${name}.sh`]: `${before}\nexec '${process.execPath}' ${name}.mjs "$@"`,
  [`${name}.mjs`]: `import { connect } from '${NET}';
    const computer = await connect({ host: process.argv[2], port: Number(process.argv[3]) });
    ${body}`,
});

async function play(files: Record<string, string>, bots: string[], flags = PATIENT) {
  const cwd = botFolder(files);
  const ran = await bw(['play', ...bots, ...SHORT, ...flags], { cwd });
  expect(ran.code, ran.stderr).toBe(0);
  const result = JSON.parse(ran.stdout);
  expect(result.cycle).toBe(4200);
  return { ...ran, ...result, cwd };
}

test('a module plays the match of its built-in twin, with nothing installed', async () => {
  const files = {
    'é $x #1.mjs': "export { raider as default } from '@bw/bots';",
    'old.cjs': `exports.default = async (computer) => (await import('@bw/bots')).miner(computer);`,
    'required.cjs': `const { Item } = require('@bw/server-core');
      module.exports = Item.Robot === undefined ? null : require('@bw/bots').guard;`,
  };
  const outside = await play(files, Object.keys(files));
  expect(outside.stderr).toBe('');
  expect(outside.hash).toBe((await play({}, ['raider', 'miner', 'guard'])).hash);
});

test('seats follow the command line, whoever connects first', async () => {
  needsPosix();
  const files = {
    ...executable(
      'late',
      'console.log("race", computer.race)',
      'until [ -f in ]; do sleep 0.1; done',
    ),
    ...executable(
      'early',
      '(await import("node:fs")).writeFileSync("in", ""); console.log("race", computer.race)',
    ),
  };
  for (const name of ['late', 'early']) files[`${name}.mjs`] += '; process.exit()';
  const { stderr } = await play(files, ['./late.sh', './early.sh']);
  expect(stderr).toMatch(/late.sh left at .*\nlate.sh printed:\n.*race 0\n/);
  expect(stderr).toMatch(/early.sh printed:\n.*race 1\n/);
});

describe('the match ends, and says what happened to whom', () => {
  test('when modules throw or cannot be loaded', async () => {
    const files = {
      'throws.mjs': `\n${module('await computer.readGameInfo(); computer.fly();')}`,
      'typo.mjs': `\n\n${module(')')}`,
      'bare.mjs': 'export const bot = 1;',
      'quits.mjs': module('await computer.readGameInfo(); process.exit(3);'),
    };
    const { stderr } = await play(files, Object.keys(files));
    expect(stderr).toContain('throws.mjs failed at cycle 42: computer.fly is not a function');
    expect(stderr).toMatch(/at .*throws\.mjs:2:/);
    expect(stderr).toMatch(/typo.mjs failed at cycle 0: .*\n.*\n.*typo\.mjs:3\n/);
    expect(stderr).toContain('bare.mjs failed at cycle 0: its default export must be a bot');
    expect(stderr).toContain('quits.mjs failed at cycle 42: it exited with code 3');
    expect(stderr).not.toMatch(/node:internal\/modules|bot-runner/);
  });

  test.each([[[]], [['--in-process']]])(
    'when TypeScript does, at its own lines %j',
    async (flags) => {
      const files = {
        'a/bot.ts': `import { fly } from './lib/fly.js';\n${module('await computer.readGameInfo(); fly();')}`,
        'a/lib/fly.ts': `import { readFileSync } from 'node:fs';
        enum Wing { Left }
        export function fly(): never {
          throw new Error(readFileSync(new URL('why.txt', import.meta.url), 'utf8') + Wing[0]);
        }`,
        'a/lib/why.txt': 'no wing: ',
        'b/bot.ts': '\nimport "./gone";',
      };
      const { stderr, outcomes } = await play(files, ['a', 'b'], [...PATIENT, ...flags]);
      expect(outcomes).toEqual([
        { status: 'failed', cycle: 42, message: 'no wing: Left' },
        { status: 'failed', cycle: 0, message: expect.stringMatching(/bot.ts: Could not resolve/) },
      ]);
      expect(stderr).toMatch(/at fly \(.*lib.fly\.ts:4:/);
    },
  );

  test('when executables crash, exit or cannot start', async () => {
    needsPosix();
    const files = {
      ...executable('crash', 'await computer.readGameInfo(); process.kill(process.pid, "SIGKILL")'),
      'exits.sh': 'echo "no robot.o" >&2; exit 7',
      'lost.sh': '#!/no/such/shell\necho\n',
    };
    const { stderr } = await play(files, ['./crash.sh', './exits.sh', './lost.sh']);
    expect(stderr).toContain('crash.sh failed at cycle 42: it was killed by SIGKILL');
    expect(stderr).toMatch(/exits.sh failed .* code 7 before it had connected\n.*\n.*no robot.o/);
    expect(stderr).toMatch(/lost.sh failed at cycle 0: it could not be started: .*interpreter/);
  });

  test('when one never connects', async () => {
    needsPosix();
    const files = { 'nap.sh': 'exec sleep 300' };
    const { stderr } = await play(files, ['./nap.sh', 'idle'], ['--connect-timeout', '0.2']);
    expect(stderr).toContain('it did not connect within 0.2 s (see --connect-timeout)');
  });

  test('when one spins', async () => {
    const files = { 'spin.mjs': module('for (;;);') };
    const flags = ['--connect-timeout', '0', '--think-timeout', '0.2'];
    const { stderr } = await play(files, ['idle', 'spin.mjs'], flags);
    expect(stderr).toBe(
      'spin.mjs failed at cycle 0: it asked nothing for 0.2 s (see --think-timeout)\n',
    );
  });

  test('when one prints 10 MB, of which the start and the end are kept', async () => {
    const files = {
      'loud.mjs': module(`console.log('first');
        for (let i = 0; i < 10_000; i++) console.log('x'.repeat(999));
        console.log('last \\x1b[2J');`),
    };
    const { stderr } = await play(files, ['loud.mjs', 'idle'], ['--no-timeouts', '--verbose']);
    expect(stderr).toContain('9,934,480 bytes were not kept');
    expect(stderr).toMatch(/│ first\n[\s\S]*│ \[…\]\n[\s\S]*│ last \\x1b\[2J\n$/);
  });
});

test('a script from Windows, with CRLF and no mark of an executable, plays', async () => {
  needsPosix();
  const files = executable('bot', 'await computer.readGameInfo(); process.exit()', 'words=(a b)');
  const script = `\ufeff#!/bin/bash\n${files['bot.sh']}\n`.replaceAll('\n', '\r\n');
  const ran = await bw(['play', '.', 'idle', ...SHORT, ...PATIENT], {
    cwd: folderWith({ ...files, 'bot.sh': script }),
  });
  expect(JSON.parse(ran.stdout).outcomes[0]).toEqual({ status: 'left', cycle: 42 });
});

test("a built-in name that is also a folder's is refused, and each can be named", async () => {
  const cwd = botFolder({ 'champion/bot.mjs': module("console.log('mine')") });
  expect(await bw(['play', 'champion', 'idle'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching('ambiguous: write ./champion .* or built-in:champion'),
  });
  const ran = await bw(['play', './champion', 'built-in:champion', ...SHORT], { cwd });
  expect(JSON.parse(ran.stdout).outcomes).toMatchObject([{ status: 'left' }, { status: 'played' }]);
});

test('a file that cannot be run is refused before the match', async () => {
  needsPosix();
  const ran = await bw(['play', 'bot.c', 'idle'], { cwd: botFolder({ 'bot.c': '' }) });
  expect(ran).toEqual({
    ...{ code: 1, stdout: '' },
    stderr: 'bw: cannot run bot.c: it is not executable (compile it first)\n',
  });
});

describe.skipIf(process.platform !== 'linux')('no process is left', () => {
  // Deaf to polite signals, with one child in its group and one, under `timeout`, in another.
  const WRAPPER = `trap '' INT TERM HUP
    sleep 300 & echo $! >> pids
    timeout 300 sh -c 'echo $$ >> pids; exec sleep 300' >/dev/null 2>&1 &
    echo $$ >> pids
    until [ $(wc -l < pids) -ge 3 ]; do sleep 0.1; done`;

  async function startedIn(cwd: string) {
    await expect.poll(() => recordedIds(cwd).length, EVENTUALLY).toBeGreaterThanOrEqual(3);
    const ids = recordedIds(cwd);
    onTestFinished(() => {
      for (const id of ids.filter(isAlive)) process.kill(Number(id), 'SIGKILL');
    });
    return ids;
  }

  test('when the match ends', async () => {
    const body = 'while (!computer.over) await computer.readGameInfo(); for (;;);';
    const { cwd } = await play(executable('bot', body, WRAPPER), ['./bot.sh', 'idle']);
    const ids = await startedIn(cwd);
    await expect.poll(() => ids.filter(isAlive), EVENTUALLY).toEqual([]);
  });

  test.each([
    ['play', 'SIGINT', 130],
    ['play', 'SIGTERM', 143],
    ['play', 'SIGKILL', null],
    ['tournament', 'SIGINT', 130],
    ['tournament', 'SIGKILL', null],
  ] as const)('when bw %s gets %s', async (command, signal, code) => {
    const cwd = botFolder(executable('bot', 'for (;;);', WRAPPER));
    const flags = [
      '--no-timeouts',
      ...(command === 'play' ? [] : ['--workers', '1', '--no-sandbox']),
    ];
    const { child, ended } = startBw([command, './bot.sh', 'idle', ...flags], { cwd });
    const ids = await startedIn(cwd);
    expect(ids.filter(isAlive)).toEqual(ids);
    child.kill(signal);
    expect((await ended).code).toBe(code);
    await expect.poll(() => ids.filter(isAlive), EVENTUALLY).toEqual([]);
  });

  test('of a bot that is sent away, while the match goes on', async () => {
    const flags = ['--against', './bot.sh', '--port', 'any', '--think-timeout', '0.1'];
    const cwd = botFolder(executable('bot', 'for (;;);', WRAPPER));
    const { child } = startBw(['serve', ...flags, '--connect-timeout', '0'], { cwd });
    const ids = await startedIn(cwd);
    await expect.poll(() => ids.filter(isAlive), EVENTUALLY).toEqual([]);
    expect(child.exitCode).toBeNull();
  });
});
