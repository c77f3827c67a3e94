import { spawn } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { asUser, type Project, USER_ENV } from './project.ts';

/** Each needs files that a bundle or a tarball could leave out. */
export function checkCommands(project: () => Project): void {
  const inProject = (...parts: string[]): string => join(project().folder, ...parts);
  const call = (line: string): string => {
    const [name, ...args] = line.split(' ');
    return asUser([inProject('node_modules/.bin', name), ...args], project().folder);
  };

  function beatsIdle(bot: string): void {
    const match = JSON.parse(
      call(`bw play ${bot} idle --no-timeouts --style flat --replay m.bwr --json`),
    );
    expect(match.standings[0]).toMatchObject({ race: 0, computersDestroyed: 1 });
    expect(JSON.parse(call('bw replay m.bwr --json')).hash).toBe(match.hash);
  }

  test('kafka, boa and kafka-maze start', () => {
    expect(call('kafka --help')).toContain('Usage: kafka');
    expect(call('boa --help')).toContain('Usage: boa');
    expect(call('kafka-maze --seed 1 --format svg')).toContain('<svg');
  });

  test('AsmR42 assembles', () => {
    writeFileSync(inProject('roll.s'), '.include "ioram.i"\n move 42, (SPEED)\n');
    call('AsmR42 roll');
    expect(existsSync(inProject('roll.o'))).toBe(true);
  });

  test('a built-in bot wins', () => beatsIdle('raider'));

  test('a new JS bot wins', () => {
    call('bw new js-bot');
    beatsIdle('js-bot/bot.mjs');
  });

  test.each(['c', 'pascal'])('a new %s bot builds and wins', (lang) => {
    call(`bw new ${lang}-bot --lang ${lang}`);
    asUser(['make'], inProject(`${lang}-bot`));
    beatsIdle(`${lang}-bot/bot`);
  });

  test('a new Python bot wins', () => {
    call('bw new python-bot --lang python');
    beatsIdle('python-bot/bot.py');
  });

  test('a tournament is played by its workers', () => {
    call('bw tournament raider idle --maps 1 --cycles 4200 --out cup --json');
    expect(asUser(['ls', 'cup/matches'], project().folder).match(/\.bwr$/gm)).toHaveLength(2);
  });

  test('--watch serves its page', async () => {
    const args = ['play', 'idle', 'idle', '--cycles', '420', '--watch'];
    const bw = spawn(inProject('node_modules/.bin/bw'), args, {
      env: USER_ENV,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    onTestFinished(() => void bw.kill());
    const address = await new Promise<string>((resolve, reject) => {
      let said = '';
      bw.on('close', () => reject(new Error(said)));
      bw.stderr.on('data', (text) => {
        said += text;
        const found = /(http:\S+)\n/.exec(said);
        if (found) resolve(found[1]);
      });
    });
    for (const file of ['', 'page.js', 'page.css']) {
      const response = await fetch(new URL(file, address));
      expect(response.status, file).toBe(200);
      expect(await response.text(), file).not.toBe('');
    }
  });
}
