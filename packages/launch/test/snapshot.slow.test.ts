import {
  chmodSync,
  mkdirSync,
  realpathSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { locateBot, snapshotBot } from '@bw/launch/internal';
import { scratchFolder } from '@private/testing';
import { describe, expect, test } from 'vitest';

const ROLL = 'move 42, (FE01h)';

function folderWith(files: Record<string, string | Uint8Array>) {
  const root = realpathSync(scratchFolder());
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), contents);
  }
  const at = (name: string) => join(root, name);
  const said: string[] = [];
  /** The files that the first is given, or why it is refused. */
  async function enter(names: string, options = {}) {
    const sources = names.split(' ').map((name) => locateBot(at(name)));
    const entrants = sources.map(({ path }) => path);
    const onDiagnostics = (text: string) => said.push(text);
    return snapshotBot(sources[0], { entrants, onDiagnostics, ...options }).then(
      (bot) => bot.bundle?.files.map(({ path }) => path) ?? bot.kind,
      (error) => error.message,
    );
  }
  return { root, at, said, enter };
}

describe('a folder', () => {
  test('is all that it holds, but for hidden files, rivals and tournaments', async () => {
    const { at, enter, said } = folderWith({
      'a/bot.mjs': "// Copy .env.example to '.env' first.",
      ...{ 'a/.env': 'KEY=1', 'a/.git/config': '', 'a/data/book.bin': '', 'a/won.bwr': '' },
      ...{ 'a/node_modules/x/index.js': '', 'a/old/bot.mjs': '', 'a/new.private/seed.txt': '' },
      ...{ 'a/cup/tournament.json': '', 'a/cup.private/seed.txt': '' },
    });
    expect(await enter('a a/old', { exclude: [at('a/new'), at('a/new.private')] })).toEqual([
      ...['bot.mjs', 'data/book.bin', 'node_modules/x/index.js', 'won.bwr'],
    ]);
    expect(said.map((text) => text.split(' ')[0])).toEqual([
      'cup',
      'cup.private',
      'new.private',
      'old',
    ]);
  });

  test.each([true, false])(
    'is refused whole for a large stray file (trusted: %s)',
    async (trusted) => {
      const { at, enter } = folderWith({ 'a/bot.py': '', 'a/data/book': '', 'a/film.mp4': '' });
      truncateSync(at('a/film.mp4'), 34_000_000);
      expect(await enter('a', { trusted })).toBe(
        'a is larger than 32 MiB: its largest file, film.mp4, has 34,000,000 bytes',
      );
    },
  );

  test.each(['main.py', 'Bot.py', 'src/Main.java', 'player'])(
    'with %s is not taken for its robot.s',
    async (name) => {
      const { enter } = folderWith({ 'a/robot.s': ROLL, [`a/${name}`]: '' });
      expect(await enter('a')).toMatch(`${name} is not one of bot, bot.sh, bot.mjs,`);
    },
  );

  test('with no bot names no file behind a link, and a broken link hides no code', async () => {
    const { at, enter } = folderWith({
      'office/grades.xlsx': '',
      'a/notes.txt': '',
      'b/robot.s': ROLL,
      'b/main.py': '',
    });
    symlinkSync('../office', at('a/peek'));
    symlinkSync('gone', at('b/a.txt'));
    expect(await enter('a')).toMatch('no bot: peek is not one of');
    expect(await enter('b')).toMatch('no bot: main.py is not one of');
  });

  test('with only R42 and documents is its robot.s', async () => {
    const files = { 'a/robot.s': '.include "lib/go.i"', 'a/lib/go.i': ROLL, 'a/README': '' };
    expect(await folderWith({ ...files, 'a/report.pdf': '' }).enter('a')).toBe('program');
  });

  test('follows a link to its own file, and no other', async () => {
    const { at, enter } = folderWith({
      'a/bot.py': '',
      'a/.env': '',
      'b/bot.py': '',
      'c/bot.py': '',
      'd/bot.py': '',
    });
    symlinkSync('.env', at('a/settings'));
    symlinkSync('../a', at('b/lib'));
    symlinkSync('bot.py', at('c/twin.py'));
    symlinkSync('.', at('d/loop'));
    expect(await enter('a')).toMatch('cannot follow the link settings: it is a hidden file');
    expect(await enter('b')).toMatch("cannot follow the link lib: it is not one of this bot's own");
    expect(await enter('c')).toEqual(['bot.py', 'twin.py']);
    expect(await enter('d')).toMatch('loop');
  });
});

describe('one file', () => {
  const around = {
    'a/.hidden.mjs': '',
    'a/grades.json': '{}',
    'a/notes.txt': '',
    'secret.mjs': '',
    'outside.mjs': '',
  };

  test('comes with its imports, and with nothing that it only mentions', async () => {
    const { enter } = folderWith({
      ...around,
      'a/solo.ts': `import { plan } from './lib/plan'; import '@bw/bots';
        // import './unused.mjs'; new URL('./unused.mjs', import.meta.url)
        console.log(plan as string, 'notes.txt', "new URL('./unused.mjs', import.meta.url)");`,
      'a/lib/plan.ts':
        "export const plan = [new URL('../robot.s', import.meta.url), require('./old')];",
      ...{ 'a/lib/old.js': '', 'a/robot.s': ROLL, 'a/unused.mjs': '' },
    });
    expect(await enter('a/solo.ts')).toEqual(['lib/old.js', 'lib/plan.ts', 'robot.s', 'solo.ts']);
  });

  test.each([
    ["import '../outside.mjs'", "not one of this bot's own files"],
    ["import('./.' + name + '.mjs')", 'hidden file'],
    ["import './link.mjs'", "not one of this bot's own files"],
    ["import './.hidden.mjs'", 'hidden file'],
    ["require('./grades.json')", 'it is not code'],
    ["new URL('notes.txt', import.meta.url).href", 'it is not code'],
  ])('is refused for %s', async (code, reason) => {
    const { at, enter } = folderWith({ ...around, 'a/solo.mjs': code });
    symlinkSync('../secret.mjs', at('a/link.mjs'));
    const message = await enter('a/solo.mjs');
    expect(message).toMatch(reason);
    expect(message).not.toMatch('secret');
  });

  test('gets nothing from a computed import that leaves its folder', async () => {
    const { enter } = folderWith({ ...around, 'a/solo.mjs': "import('../' + name + '.mjs')" });
    expect(await enter('a/solo.mjs')).toEqual(['solo.mjs']);
  });

  test('among other entrants imports nothing, unless it is trusted', async () => {
    const { enter } = folderWith({ 'a.mjs': "import './lib.mjs'", 'b.mjs': '', 'lib.mjs': '' });
    expect(await enter('a.mjs b.mjs')).toMatch(
      /^a.mjs cannot import ".\/lib.mjs": .* give this bot a folder of its own$/,
    );
    expect(await enter('b.mjs a.mjs')).toEqual(['b.mjs']);
    expect(await enter('a.mjs b.mjs', { trusted: true })).toEqual(['a.mjs', 'lib.mjs']);
  });

  test('that is an executable is alone, and says so', async () => {
    const { at, enter, said } = folderWith({
      'a/bot': 'cat robot.o .env',
      'a/robot.o': '',
      'a/.env': '',
    });
    chmodSync(at('a/bot'), 0o755);
    expect([await enter('a/bot'), said]).toEqual([
      ['bot'],
      [expect.stringMatching('enter its folder')],
    ]);
    expect(await enter('a/bot', { trusted: true })).toEqual(['bot', 'robot.o']);
  });
});

test('messages have paths within the entrant', async () => {
  const { enter, said, root } = folderWith({
    ...{ 'a/robot.s': '.include "lib/go.i"', 'a/lib/go.i': '\nmvoe 1, 2' },
    ...{ 'b/bot.mjs': "import './lib/x.mjs'", 'b/lib/x.mjs': '\n\nconst = 1' },
    ...{ 'c/bot.c': '', 'd/notes.txt': '' },
  });
  const messages = await Promise.all(['a', 'b', 'c', 'd'].map((name) => enter(name)));
  expect(messages[1]).toMatch(/^lib\/x.mjs:3: Expected identifier/);
  expect(said[0]).toMatch(/^lib\/go.i:2:1: error/);
  expect([...messages, ...said].join()).not.toContain(root);
});

test.each([
  ['CRLF and a byte order mark', Buffer.from("\ufeffimport './x.mjs';\r\n")],
  ['a comment in Latin-1', Buffer.from("// été\nimport './x.mjs';", 'latin1')],
  ['a #! line', "#!/usr/bin/env node\nimport './x.mjs';"],
])('a module with %s has the same imports', async (_, code) => {
  const { enter } = folderWith({ 'solo.mjs': code, 'x.mjs': '' });
  expect(await enter('solo.mjs')).toEqual(['solo.mjs', 'x.mjs']);
});
