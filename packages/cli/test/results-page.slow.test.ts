import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findTool, repositoryPath } from '@private/testing';
import { eventually, PHONE, serveFolder, useChromium } from '@private/testing/browser';
import { expect, onTestFinished, test } from 'vitest';
import { module, QUICK } from './contests.ts';
import { bw, folderWith, needsPosix, shell } from './run.ts';

const chromium = useChromium();

test.skipIf(chromium.missing)(
  'the page shows names as text and plays a replay, served or not',
  async () => {
    needsPosix();
    const name = `<img src=x onerror="alert(1)">&'.mjs`;
    const cwd = folderWith({
      [name]: module(
        `console.log('hello'); await computer.readGameInfo(); throw new Error('"><b>oops');`,
      ),
      '<i>.s': '<script>',
    });
    await bw(
      [
        'tournament',
        name,
        '<i>.s',
        'raider',
        ...QUICK,
        '--maps',
        '1',
        '--seed',
        'sesame',
        '--no-sandbox',
        '-o',
        'out',
      ],
      { cwd },
    );
    rmSync(join(cwd, 'out.private'), { recursive: true });
    expect(readFileSync(join(cwd, 'out/index.html'), 'utf8')).not.toContain('sesame');
    const server = await serveFolder(join(cwd, 'out'));
    onTestFinished(server.close);

    for (const address of [server.url, pathToFileURL(join(cwd, 'out/index.html')).href]) {
      const page = await chromium.open(address, PHONE);
      expect(await page.locator('#ranking tbody th').allTextContents()).toEqual(['raider', name]);
      expect(await page.locator('#ranking tbody tr').first().innerText()).toMatch(/\d+ to \d+/);
      expect(await page.locator('#left-out b').allTextContents()).toEqual(['<i>.s']);
      expect(await page.locator('main img, main i, main script').count()).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
        PHONE.viewport.width,
      );

      await page.locator('#ranking a').last().click();
      const section = page.locator('details[open]');
      expect(await section.locator('abbr').first().getAttribute('title')).toBe('"><b>oops');
      const log = await section.locator('.log').first().getAttribute('href');
      expect(readFileSync(join(cwd, 'out', log), 'utf8')).toContain('hello');
      await section.locator('.lost').first().click();
      await eventually(() => page.locator('#match').textContent()).toBe(`${name} v raider`);
      await page.locator('#player canvas').first().waitFor();
      await page.getByRole('button', { name: 'Close', exact: true }).click();
      await eventually(() => page.locator('#player canvas').count()).toBe(0);
    }
  },
);

test.skipIf(!findTool('bwrap', 'bubblewrap'))(
  "the organiser's page does what it says",
  async () => {
    const cwd = folderWith();
    const page = readFileSync(repositoryPath('docs/bubble-world/organising.md'), 'utf8');
    const commands = [...page.matchAll(/^```sh\n(.*?)^```$/gms)].map(([, body]) => body).join('');
    const { code, stderr } = await shell(`set -e\n${commands}`, { cwd });
    expect(code, stderr).toBe(0);
    expect(stderr).not.toMatch(/failed|left out/);
    const { table, sandbox } = JSON.parse(readFileSync(join(cwd, 'contest/results.json'), 'utf8'));
    expect([sandbox, ...table.map(({ played }) => played)]).toEqual([true, 12, 12, 12, 12]);
  },
);
