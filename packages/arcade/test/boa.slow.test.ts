import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@private/testing';
import { createBoa, stepBoa } from '@retro/boa';
import { describe, expect, test } from 'vitest';
import { eventually, launch, locate, TMUX } from './terminal.ts';

/** A seed whose prey lies straight ahead, so that one key eats it, however slow the machine. */
const EASY_SEED = Array.from({ length: 1000 }, (_, seed) => seed).find((seed) => {
  let boa = stepBoa(createBoa({ seed }), 'right');
  while (boa.status === 'playing') boa = stepBoa(boa);
  return boa.score === 10;
});

const recordFile = (data) => join(data, 'retro-arcade', 'boa-records.json');
const savedRecords = (data) => JSON.parse(readFileSync(recordFile(data), 'utf8')).records;

describe.skipIf(!TMUX)('boa', () => {
  test('is played from the menu to the taunt, and its record is there the next day', async () => {
    const data = scratchFolder();
    const terminal = launch(`boa --seed ${EASY_SEED} --speed 60`, { data });
    await terminal.shows(/Claude Le Moullec[\s\S]*> 1 {2}Joystick/);
    terminal.type('6\r');
    const waiting = await terminal.shows(/Steer with 8 4 6 2[\s\S]*TIME 500/);
    expect(locate(waiting, '>')).toEqual({ x: 20, y: 12 });
    terminal.type('6');
    await terminal.shows(/Into the wall![\s\S]*Nyah[\s\S]*A new record![\s\S]*SCORE 10 /);
    expect(savedRecords(data).arena).toBe(10);
    terminal.type('8\r');
    await terminal.shows(/Steer[\s\S]*SCORE 0 +TIME 500 +RECORD 10/);
    terminal.type('Q');
    await terminal.isRestored(0);
    await launch('boa --lang fr', { data }).shows(/Touches fléchées[\s\S]*RECORD 10/);
  });

  test.each([
    ['arrows', '\x1b[A\x1b[D'],
    ['arrows', '\x1bOA\x1bOD'],
    ['joystick', '84'],
    ['joystick', '\x1bOx\x1bOt'],
  ])('up then left within one tick are two turns (%s, %j)', async (control, keys) => {
    const terminal = launch(`boa --seed 1 --speed 40 --control ${control}`);
    await terminal.shows('Steer');
    terminal.type(keys);
    expect(locate(await terminal.shows('Into the wall!'), 'X')).toEqual({ x: 1, y: 11 });
  });

  test('with the arrows chosen, the keypad does not steer', async () => {
    const terminal = launch('boa --seed 1 --speed 60');
    await terminal.shows('Joystick');
    terminal.type('é\r8\x1b[B');
    expect(locate(await terminal.shows('Into the wall!'), 'X')).toEqual({ x: 20, y: 22 });
  });

  test('a pause holds a game whose first tick is still to come', async () => {
    const terminal = launch('boa --seed 1 --control joystick');
    await terminal.shows('Steer');
    terminal.type('8p');
    await terminal.shows(/PAUSE[\s\S]*TIME 500/);
  });

  test('shows the grid of numbers', async () => {
    const terminal = launch('boa --seed 1 --control arrows');
    await terminal.shows('Steer');
    terminal.type('g');
    await terminal.shows(/ 1{40}\s[\s\S]* 1030{15}2220{18}1\s/);
  });

  test('the autopilot hunts elixir in the maze, pauses, and sets no record', async () => {
    const data = scratchFolder();
    const terminal = launch('boa --seed 1 --speed 30', { data });
    await terminal.shows('Arena: open');
    terminal.type('mt');
    await terminal.shows(/maze of elixir[\s\S]*Time: off/);
    terminal.type('\ra');
    await terminal.shows(/AUTO[\s\S]*![\s\S]*SCORE [1-9]\d+ +TIME - +RECORD 0/);
    terminal.type('p');
    await terminal.shows('PAUSE');
    terminal.type('q');
    await terminal.isRestored(0);
    expect(() => savedRecords(data)).toThrow('ENOENT');
  });

  test('closing the window in mid-game ends the process, and keeps the record', async () => {
    const data = scratchFolder();
    const terminal = launch(`boa --seed ${EASY_SEED} --control arrows`, { data });
    await terminal.shows('Steer');
    terminal.type('\x1b[C');
    await terminal.shows('SCORE 10 ');
    const pid = terminal.pid();
    terminal.close();
    await eventually(() => expect(savedRecords(data).arena).toBe(10));
    await eventually(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'));
  });

  test('a damaged record file is reported in the menu and on the way out', async () => {
    const data = scratchFolder();
    mkdirSync(join(data, 'retro-arcade'));
    writeFileSync(recordFile(data), '{"format":');
    const terminal = launch('boa', { data });
    await terminal.shows('Trouble with the record file');
    terminal.type('q');
    await terminal.shows(`kept aside as ${recordFile(data)}.damaged-1`);
  });

  test('--bell rings', async () => {
    const terminal = launch('boa --bell --speed 100 --control arrows');
    await terminal.shows('Steer');
    expect(terminal.state('#{window_bell_flag}')).toBe('0');
    terminal.type('\x1b[A');
    await eventually(() => expect(terminal.state('#{window_bell_flag}')).toBe('1'));
  });
});
