import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { assemble, decodeObject, link } from '@bw/r42-asm';
import { expect, test } from 'vitest';
import { asmR42, folderWith, needsPosix } from './run.ts';

const ROLL = '.include "ioram.i"\nloop: move 42, (SPEED)\njnz 1, loop\n';
const ROLL_WORDS = [0x0202, 42, 0xfe01, 0x020a, 1, 0];

function wordsOf(...path: string[]) {
  const decoded = decodeObject(readFileSync(join(...path)));
  return decoded.ok ? [...link(decoded.object, 0)] : decoded;
}

test.each([
  [['roll'], 'roll.s', 'roll.o'],
  [['roll.s'], 'roll.s', 'roll.o'],
  [['v1.2'], 'v1.2.s', 'v1.2.o'],
  [['roll.asm'], 'roll.asm', 'roll.o'],
  [['dossier é/球'], 'dossier é/球.s', 'dossier é/球.o'],
  [['roll', '-o', 'other.o'], 'roll.s', 'other.o'],
])('%j turns %s into %s in silence', async (args, source, object) => {
  const cwd = folderWith({ [source]: ROLL });
  expect(await asmR42(args, { cwd })).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(wordsOf(cwd, object)).toEqual(ROLL_WORDS);
});

test('includes are found beside the file that names them, then in each folder', async () => {
  const cwd = folderWith({
    'src/main.s': '.include "parts\\a.i"\n.include "c.i"',
    'src/parts/a.i': '.word 1\n.include "b.i"',
    'src/parts/b.i': Buffer.from('\ufeff.word 2\r\n', 'utf16le'),
    'first/b.i': '.word 98',
    'first/c.i': '.word 3',
    'second/c.i': '.word 99',
  });
  expect((await asmR42(['src/main', '-I', 'first', '-I', 'second'], { cwd })).code).toBe(0);
  expect(wordsOf(cwd, 'src/main.o')).toEqual([1, 2, 3]);
});

test('a cycle of includes is seen through a link, and an unreadable one is named', async () => {
  needsPosix();
  const cwd = folderWith({ 'main.s': '.include "again/main.s"\n.include "lib"', 'lib/x': '' });
  symlinkSync('.', join(cwd, 'again'));
  const { code, stderr } = await asmR42(['main'], { cwd });
  expect(code).toBe(1);
  expect(stderr).toMatch(/main\.s:1:\d+: error: .*\[include-cycle\]/);
  expect(stderr).toContain('it is a folder');
});

test('a warning is printed, and with --strict it fails the run and no object is written', async () => {
  const cwd = folderWith({ 'a.s': '.include "ioram.i"\nmove 0, (alive)' });
  const strict = await asmR42(['a', '--strict'], { cwd });
  expect([strict.code, existsSync(join(cwd, 'a.o'))]).toEqual([1, false]);
  expect(strict.stderr).toMatch(/warning: .*letter-case[\s\S]*1 warning in a.s.*--strict/);
  const { code, stderr } = await asmR42(['a'], { cwd });
  expect([code, wordsOf(cwd, 'a.o')]).toEqual([0, [0x202, 0, 0xfe08]]);
  expect(stderr).toContain('hint: define "alive"');
});

test('every error is reported, and the older object is kept', async () => {
  const cwd = folderWith({ 'bad.s': 'mvoe 1, (2)\njnz 1, nowhere', 'bad.o': 'older' });
  const { code, stdout, stderr } = await asmR42(['bad'], { cwd });
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/bad\.s:1:1: error.*bad\.s:2:8: error.*AsmR42: 2 errors in bad\.s\n$/s);
  expect(readFileSync(join(cwd, 'bad.o'), 'utf8')).toBe('older');
});

test('-D sets constants', async () => {
  const cwd = folderWith({ 'a.s': 'A = 0\n.word A, B, C' });
  const { code } = await asmR42(['a', '-D', 'A', '-DB=-2', '--define', 'C=1Fh'], { cwd });
  expect([code, wordsOf(cwd, 'a.o')]).toEqual([0, [1, 0xfffe, 31]]);
});

test('a listing and a disassembly load the program at an address', async () => {
  const cwd = folderWith({ 'roll.s': ROLL });
  const listing = await asmR42(['roll', '--listing', '--address', '100h'], { cwd });
  expect(listing.stdout).toMatch(/0103 +020A +0001 +0100' +3 +jnz 1, loop/);
  const { stdout } = await asmR42(['roll.o', '--disassemble'], { cwd });
  const again = assemble(stdout);
  expect(again.ok && [...link(again.object, 0)]).toEqual(ROLL_WORDS);
});

test.each([
  [[], "missing required argument 'name'"],
  [['roll', '-o', './roll.s'], 'is an input of this command'],
  [['roll', '--address', '10000h'], 'It must be from 0 to FFFFh'],
  [['roll', '-l', '--address', '0xFFFE'], '6 words do not fit'],
  [['roll', '-D', 'A=fast'], 'a name and a whole number'],
  [['roll', '-D', 'A-B=1'], 'a name and a whole number'],
  [['roll.o'], 'already assembled'],
  [['/dev/stdin'], 'add --output'],
])('%j is a wrong command line', async (args, cause) => {
  const cwd = folderWith({ 'roll.s': ROLL });
  expect(await asmR42(args, { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
  expect(readFileSync(join(cwd, 'roll.s'), 'utf8')).toBe(ROLL);
});
