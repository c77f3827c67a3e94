import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { idle, programBot, raider } from '@bw/bots';
import { assemble, encodeObject } from '@bw/r42-asm';
import {
  createWorld,
  decodeReplay,
  encodeReplay,
  encodeWorld,
  placeRobot,
  playMatch,
  replayNotes,
} from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { codeBlocks, findTool } from '@private/testing';
import { describe, expect, test } from 'vitest';
import { BW, bw, folderWith, shell } from './run.ts';

const bash = findTool('bash', 'bash');
const [DIG] = codeBlocks('docs/bubble-world/debugger.md', 'asm');
const DOOMED = '.include "ioram.i"\nnop 3000\ndie: move 0, (ALIVE)\n';

/** Runs `bw debug` among some files, with commands that are separated by "|". */
function debug(files, words, commands = '') {
  return bw(['debug', ...words.split(' ')], {
    cwd: folderWith(files),
    input: commands.replaceAll('|', '\n'),
  });
}

describe('a lone program', () => {
  test('the manual’s transcript is what happens', async () => {
    const [transcript] = codeBlocks('docs/bubble-world/debugger.md', 'text');
    const commands = Array.from(transcript.matchAll(/^\(debug\) (.*)/gm), (match) => match[1]);
    expect(await debug({ 'dig.s': DIG }, 'dig.s', commands.join('|'))).toMatchObject({
      stdout: transcript,
      stderr: '',
      code: 0,
    });
  });

  test('every way of moving and of showing', async () => {
    const commands =
      '\ufeffs 2\r|# a comment||NEXT 4|prev|back|g +1,000|g -1000|b sweep|b dig.s:7|c|d 1|b|rc|p start 9|p ARM, 2|io|l 9|dis sweep|look|where|help|quit|never';
    const { stdout, stderr, code } = await debug(
      { 'dig.s': DIG },
      'dig.s --tools launch --sticks 3',
      commands,
    );
    expect([stderr, code]).toEqual(['', 0]);
    expect(Array.from(stdout.matchAll(/^cycle (\S+)/gm), (match) => match[1]).join(' ')).toBe(
      '0 2 17 15 4 1,004 4 17 4 4',
    );
    for (const part of [
      'Breakpoint 2 at dig.s:7',
      '0x0008  FE01',
      'MISSILES   16',
      'sticks     3',
      '=>   7',
      'sweep:\n',
      '@@@@@@@@@@@',
      'quit, q',
    ]) {
      expect(stdout).toContain(part);
    }
  });

  test('a mistake is told, the rest is obeyed, and the exit code is 1', async () => {
    const mistakes = [
      'fly',
      'b swep',
      'b 99',
      'step 0',
      'goto soon',
      'd 4',
      'p',
      'p start 70000',
      'c 5',
      'resets',
      'robots',
      'l 0x90',
    ];
    const { stdout, stderr, code } = await debug(
      { 'dig.s': DIG },
      'dig.s',
      `${mistakes.join('|')}|step`,
    );
    expect(stderr.match(/^error: /gm)).toHaveLength(mistakes.length);
    expect(stderr).toContain('did you mean "sweep"?');
    expect([stdout.includes('cycle 1 at'), code]).toEqual([true, 1]);
  });

  test('it says why a processor reset, from an object file too', async () => {
    const files = { 'a.o': encodeObject(assemble('nop 5\njnz 1, 300h', { file: 'a.s' }).object) };
    const { stdout } = await debug(files, 'a.o --cycles 99', 'c|resets off|c');
    expect(stdout).toContain(
      'cycle 7: 0x0300 is on a page with no stick of RAM (the robot has 1). It came from 0x0002 (a.s:2).',
    );
    expect(stdout).toContain('This is the end.\ncycle 99');
  });

  test('the robot carries what the program’s constants ask for', async () => {
    const files = { 'a.s': 'KIT_TOOL_1 = 4\nKIT_MISSILES = 5\nKIT_STICKS = 2' };
    expect((await debug(files, 'a.s', 'io')).stdout).toMatch(
      /MISSILES +5.*\(OBJ_LAUNCH\).*sticks +2/s,
    );
  });

  test.skipIf(!bash)('the program may itself come from a pipe', async () => {
    expect((await shell('bw debug <(echo nop 7)')).stdout).toContain('0001 0007');
  });

  test('a source cannot command the terminal', async () => {
    expect((await debug({ 'a.s': 'nop 1 ; \x1b[2J' }, 'a.s', 'list')).stdout).not.toContain('\x1b');
  });

  test('quit does not wait for the pipe to close', async () => {
    const child = spawn(process.execPath, [BW, 'debug', 'dig.s'], {
      cwd: folderWith({ 'dig.s': DIG }),
    });
    child.stdin.write('quit\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

const terrain = generateTerrain({ seed: 1, style: 'flat' });
const recorded = async (bots, cycles) =>
  encodeReplay((await playMatch({ terrain, bots, cycles })).replay);
const match = await recorded([raider, programBot(assemble(DOOMED).object, { robots: 1 })], 9000);

describe('a robot of a replay', () => {
  const files = { 'm.bwr': match, 'doomed.s': DOOMED };

  test('a built-in bot’s program is recognised', async () => {
    expect((await debug(files, 'm.bwr', 'step')).stdout).toMatch(
      /^Robot 0:0 .*waiting for a program.* {3}raider\.s:\d+ /s,
    );
  });

  test('it says when and why the robot died, and --source gives the line', async () => {
    const { stdout } = await debug(
      files,
      'm.bwr --robot 1:0 --source doomed.s',
      'why|c|why|back|robots|robot 0:0',
    );
    expect(stdout).toMatch(
      /will be destroyed on cycle [\d,]+ by a 0 in its ALIVE word.*was destroyed/s,
    );
    expect(stdout).toMatch(/its computer wrote 5 words at 0x0000/);
    expect(stdout).toContain('doomed.s:3  die: move 0, (ALIVE)');
    expect(stdout).toMatch(/^0:0 .*alive at the end.*^Robot 0:0/ms);
  });
});

test('notes are shown as they are passed, as text, and by the report at their cycle', async () => {
  const chatty = (computer) => {
    computer.note('before the robot');
    const note = async () => {
      const info = await computer.readGameInfo();
      if (info.date > 2000 && info.date < 2400)
        computer.note(`at ${info.date}\x1b[2J\n`, { x: -6, y: 0 });
      return info;
    };
    return raider(Object.create(computer, { readGameInfo: { value: note } }));
  };
  const bytes = await recorded([chatty, (computer) => computer.note('rival')], 3000);
  const notes = replayNotes(decodeReplay(bytes).replay).slice(2);
  const [first, last] = [notes[0].cycle, notes.at(-1).cycle];
  const commands = `goto ${first - 1}|goto ${first}|goto end|goto ${last}|notes 99`;
  const { stdout } = await debug({ 'm.bwr': bytes }, 'm.bwr', commands);
  const [, ...answers] = stdout.split('(debug)');
  expect(answers.map((text) => text.match(/ notes( at|:)/g)?.length ?? 0)).toEqual([
    ...[0, 1, notes.length - 1, 1, notes.length + 2],
  ]);
  expect(answers[1]).toContain(`player 0 notes at (250, 112): at ${first}`);
  expect(answers[4]).toContain('On cycle 0, player 1 notes: rival');
  const report = await bw(['replay', 'm.bwr', '--verbose', '--at', `${first}`], {
    cwd: folderWith({ 'm.bwr': bytes }),
  });
  expect(report.stdout).toMatch(/before the robot.*rival.*is born.*notes at \(250, 112\)/s);
  expect(report.stdout.match(/ notes at/g)).toHaveLength(1);
  expect(stdout + report.stdout).not.toContain('\x1b');
});

describe('a scene', () => {
  const files = { 'still.s': 'stay: jnz 1, stay', 'doomed.s': DOOMED };

  test('--enemy puts a gunner on either side, or a program', async () => {
    const words = 'still.s --enemy -60 --enemy doomed.s@95 --cycles 4000';
    const { stdout } = await debug(files, words, 'robots|robot 1:1|print X');
    expect(stdout).toMatch(/^0:0 \(still.s\).* by a missile of player 1, at x 148, y 74$/m);
    expect(stdout).toMatch(/^1:1 .* by a 0 in its ALIVE word, at x 243, y 74$/m);
    expect(stdout).toContain('doomed.s:2  nop 3000');
  });

  test('why names each robot that fired, with its place and its angle', async () => {
    const words = 'still.s --enemy -60 --enemy 63 --cycles 1000';
    const { stdout } = await debug(files, words, 'goto end|why');
    expect(stdout).toMatch(/^ {2}\d+ on cycle \d+: robot 1:0 fired from x 88, y 74, at 0 degrees/m);
    expect(stdout).toContain('robot 1:1 fired from x 211, y 74, at 180 degrees.');
  });

  test('a saved world opens like a replay', async () => {
    const robot = { race: 1, program: assemble(DOOMED).object.words };
    const world = encodeWorld(placeRobot(createWorld({ terrain, cycles: 4000 }), robot));
    const { stdout } = await debug({ ...files, world }, 'world --source doomed.s', 'c');
    expect(stdout).toMatch(/^Robot 1:0 .*doomed.s:2.*was destroyed on cycle 3,001/s);
  });
});

test.each([
  ['dig.s --enemy 3', 1, 'no room for an enemy at 3 pixels'],
  ['dig.s --enemy near', 2, 'as in 95, -40 or enemy.s@95'],
  ['m.bwr --enemy 95', 2, '--enemy is only for a lone program'],
  ['missing.s', 1, 'cannot read missing.s'],
  ['bad.s', 1, 'bad.s:1:1: error'],
  ['cut.bwr', 1, 'the file is cut'],
  ['empty.bwr', 1, 'no robot was built'],
  ['m.bwr --robot 0:99', 2, 'no robot "0:99": it has 0:0'],
  ['m.bwr --sticks 2', 2, '--sticks is only for a lone program'],
  ['dig.s --robot 0:0', 2, '--robot is only for a replay'],
  ['dig.s --tools spade', 2, 'build, hammer, stun, launch'],
])('bw debug %s is refused', async (words, code, message) => {
  const files = {
    'dig.s': DIG,
    'bad.s': 'fly',
    'm.bwr': match,
    'cut.bwr': match.subarray(0, 99),
    'empty.bwr': await recorded([idle, idle], 42),
  };
  expect(await debug(files, words)).toMatchObject({
    code,
    stderr: expect.stringContaining(message),
  });
});
