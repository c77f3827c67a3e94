import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { localeLanguage } from '../src/language.ts';
import { bin, eventually, launch, TMUX } from './terminal.ts';

async function running(options = {}) {
  const terminal = launch('boa --seed 1 --demo --no-time', options);
  await terminal.shows('SCORE');
  expect(terminal.state('#{alternate_on} #{cursor_flag}')).toBe('1 0');
  return terminal;
}

describe.skipIf(!TMUX)('the terminal is restored', () => {
  test.each([
    ['Ctrl-C', '\x03', 130],
    ['Escape', '\x1b', 0],
  ])('on %s', async (_, key, status) => {
    const terminal = await running();
    terminal.type(key);
    await terminal.isRestored(status);
  });

  test.each([
    ['SIGHUP', 129],
    ['SIGINT', 130],
    ['SIGQUIT', 131],
    ['SIGTERM', 143],
  ])('on %s', async (signal, status) => {
    const terminal = await running();
    process.kill(terminal.pid(), signal);
    await terminal.isRestored(status);
  });

  test('on a crash, whose cause stays on the screen', async () => {
    const fault = encodeURIComponent('process.on("SIGUSR2",()=>{throw Error("a fault")})');
    const terminal = await running({
      env: { NODE_OPTIONS: `--import=data:text/javascript,${fault}` },
    });
    process.kill(terminal.pid(), 'SIGUSR2');
    await terminal.isRestored(1);
    await terminal.shows(/^boa: a fault\s+Le Boa: /);
  });

  test('when a suspended game is killed, as a shell does it', async () => {
    const terminal = await running();
    terminal.type('\x1a');
    await terminal.isRestored('1[45]\\d');
    process.kill(terminal.pid(), 'SIGTERM');
    process.kill(terminal.pid(), 'SIGCONT');
    await terminal.shows('Le Boa: ');
    expect(terminal.state('#{alternate_on}')).toBe('0');
  });

  test('on Ctrl-Z and on SIGTSTP, and the game comes back paused', async () => {
    const terminal = await running();
    for (const stop of [
      () => terminal.type('\x1a'),
      () => process.kill(terminal.pid(), 'SIGTSTP'),
    ]) {
      await eventually(() => expect(terminal.screen()).not.toContain('PAUSE'));
      stop();
      await terminal.isRestored('1[45]\\d');
      expect(terminal.screen()).not.toContain('LOST');
      terminal.type('\r');
      await terminal.shows('PAUSE');
      terminal.type('p');
    }
    terminal.type('q');
    await terminal.isRestored(0);
  });
});

describe.skipIf(!TMUX)('the window', () => {
  test('when too small, says so and holds the game; when wide, has square cells', async () => {
    const terminal = await running();
    await terminal.shows(/ █{40}\s/);
    terminal.resize(39, 25);
    await terminal.shows(/Window too small\s+39×25, needs 40×24/);
    terminal.resize(100, 30);
    await terminal.shows(/PAUSE[\s\S]* █{80}\s/);
  });

  test('can be left while it is too small', async () => {
    const terminal = launch('kafka', { rows: 10 });
    await terminal.shows('Window too small');
    terminal.type('q');
    await terminal.isRestored(0);
  });

  test('has no colour under NO_COLOR', async () => {
    const terminal = await running({ env: { NO_COLOR: '1' } });
    expect(terminal.screen('-e')).not.toContain('\x1b');
  });

  test('is refused if it cannot move its cursor', async () => {
    await launch('kafka', { env: { TERM: 'dumb' } }).shows(/TERM is "dumb"\s+status 1/);
  });
});

test.each(['kafka', 'boa'])('%s with no terminal says so, and sends no control code', (name) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin(name), '--lang', 'en'], {
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toBe(`${name}: this game needs a terminal: run it with no pipe or redirection\n`);
});

test.each([
  [{ LANG: 'fr_CA.UTF-8' }, 'fr'],
  [{ LANG: 'fr_FR', LC_ALL: 'C' }, 'en'],
  [{ LANG: 'en_GB', LC_MESSAGES: 'fr' }, 'fr'],
  [{ LANG: 'de_DE' }, 'en'],
])('the language of %j is %s', (env, language) => {
  expect(localeLanguage(env)).toBe(language);
});
