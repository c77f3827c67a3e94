import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeReplay, hashWorld, replayNotes, worldAt } from '@bw/server-core';
import { codeBlocks, repositoryPath, scratchFolder } from '@private/testing';
import { eventually, PHONE, serveFolder, useChromium } from '@private/testing/browser';
import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { gunner, owner, record, WIDTH } from './scene.ts';

const chromium = useChromium();
const HOSTILE = '<img src=x onerror="alert(1)"><b>';
const roller = owner([], 'nop 2000\nmove 42, (SPEED)\nnop 500\nmove 0, (ALIVE)');
const writer = async (computer) => {
  await roller(computer);
  computer.note(HOSTILE);
  computer.note('at home', { x: 0, y: 0 });
  computer.note('far above', { x: 0, y: -500 });
};
const { replay, events } = await record([gunner, writer], 8400, [HOSTILE, 'blue']);

const PAGE = `<!doctype html><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src data:; require-trusted-types-for 'script'">
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<script type="module" src="page.js"></script><main></main>`;

/** The README's page, which stands on cycle 4,200, with its variables in reach of the test. */
async function openPlayer(options = {}) {
  const folder = scratchFolder();
  const [example] = codeBlocks('packages/viewer/README.md', 'js');
  const contents = `${example}
    import { hashWorld } from '@bw/server-core';
    Object.assign(window, { player, mountPlayer, hashWorld, replay: decoded.replay });`;
  await build({
    stdin: { contents, resolveDir: repositoryPath('packages/viewer') },
    ...{ bundle: true, format: 'esm', outfile: join(folder, 'page.js') },
  });
  writeFileSync(join(folder, 'index.html'), PAGE);
  writeFileSync(join(folder, 'match.bwr'), encodeReplay(replay));
  const server = await serveFolder(folder);
  onTestFinished(server.close);
  const page = await chromium.open(`${server.url}index.html`, options);
  await standsOn(page, 4200);
  return page;
}

const cycleOf = async (page: Page) =>
  Number((await page.locator('.cycle').textContent())?.replace(/\D/g, ''));
const standsOn = (page: Page, cycle: number) => eventually(() => cycleOf(page)).toBe(cycle);
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const picture = (page: Page) =>
  page.locator('.screen').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** Waits until the player asks for no more frames: its camera is at rest, and all is drawn. */
function rest(page: Page) {
  return page.evaluate(async () => {
    const request = requestAnimationFrame;
    for (let asked = true; asked; ) {
      asked = false;
      window.requestAnimationFrame = (callback) => {
        asked = true;
        return request(callback);
      };
      await new Promise((resolve) => request(() => request(resolve)));
    }
    window.requestAnimationFrame = request;
  });
}

async function boxOf(page: Page, selector: string) {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not shown`);
  return { ...box, cx: box.x + box.width / 2, cy: box.y + box.height / 2 };
}

/** Where the second team's robot is on the screen: the middle of the lowest patch of its blue. */
function findBlueRobot(page: Page) {
  return page.locator('.screen').evaluate((canvas: HTMLCanvasElement) => {
    const { width, height } = canvas;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const { data } = context.getImageData(0, 0, width, height);
    let at = width * height - 1;
    while (!(data[4 * at] < 60 && data[4 * at + 1] > 150 && data[4 * at + 2] > 220)) at--;
    return { x: (at % width) / devicePixelRatio, y: Math.floor(at / width) / devicePixelRatio - 4 };
  });
}

describe.skipIf(chromium.missing)('the player in a page with a strict policy', () => {
  test('moves through time by buttons, keys and a dragged timeline', async () => {
    const page = await openPlayer();
    await press(page, 'One cycle back');
    await standsOn(page, 4199);
    await page.keyboard.type('..');
    await standsOn(page, 4201);
    await press(page, 'Next event');
    await standsOn(page, events.find(({ type }) => type === 'destroyed')?.cycle as number);
    expect(await page.getByRole('status').textContent()).toBe("blue's robot 0 destroys itself");

    const { x, width, cy } = await boxOf(page, '.timeline');
    await page.mouse.move(x + width * 0.5, cy);
    await page.mouse.down();
    await page.mouse.move(x + width * 0.9, cy, { steps: 3 });
    await eventually(() => cycleOf(page)).toBeGreaterThan(7400);
    await page.mouse.move(x + width * 0.2, cy, { steps: 3 });
    await page.mouse.up();
    await rest(page);
    const cycle = await cycleOf(page);
    expect(Math.abs(cycle - 0.2 * 8400)).toBeLessThan(100);
    expect(await page.evaluate('hashWorld(player.world)')).toBe(hashWorld(worldAt(replay, cycle)));

    await page.getByLabel('Speed').selectOption('256');
    await press(page, 'Play');
    await standsOn(page, 8400);
    expect(await page.locator('.note').textContent()).toBe(`hash ${replay.hash}`);
    expect(await page.locator('.headline').textContent()).toBe(`${HOSTILE} wins on working robots`);
    expect(await page.locator('.ranking tr').count()).toBe(7);
    expect(await page.locator('.deciding > *').allTextContents()).toEqual([
      'Working robots',
      '1',
      '0',
    ]);
    expect(await page.locator('.team .name').allTextContents()).toEqual([HOSTILE, 'blue']);
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.evaluate('player.playing')).toBe(false);
  });

  test('comes back to the same picture when dragged once round the cylinder', async () => {
    const page = await openPlayer();
    for (let i = 0; i < 8; i++) await press(page, 'Zoom out');
    await rest(page);
    const before = await picture(page);
    const { cx, cy } = await boxOf(page, '.screen');
    await page.mouse.move(cx, cy);
    await page.mouse.down();
    await page.mouse.move(cx + 100, cy);
    await rest(page);
    expect((await picture(page)) === before).toBe(false);
    await page.mouse.move(cx + WIDTH, cy);
    await rest(page);
    expect((await picture(page)) === before).toBe(true);
  });

  test('shows the words and the code of a clicked robot, follows it, and knows when it is gone', async () => {
    const page = await openPlayer();
    await page.locator('.team').nth(1).click();
    await rest(page);
    await page.locator('.screen').click({ position: await findBlueRobot(page) });
    const word = (name: string) =>
      page.locator('.words div', { hasText: name }).locator('dd').textContent();
    await eventually(() => page.locator('h3').textContent()).toBe('blue robot 0');
    expect([await word('HEALTH'), await word('SPEED')]).toEqual(['97', '0']);
    expect(await page.locator('.code [aria-current=true] code').textContent()).toBe(
      'move 42, (SPEED)',
    );

    await page.evaluate('player.seek(5400)');
    await rest(page);
    expect(await word('SPEED')).toBe('42');
    const { width } = await boxOf(page, '.screen');
    expect(Math.abs((await findBlueRobot(page)).x - width / 2)).toBeLessThan(30);

    await page.evaluate('player.seek(8000)');
    await eventually(() => page.locator('.state').textContent()).toBe('Not alive on this cycle');
    await press(page, 'Close');
    await page.locator('.inspector').waitFor({ state: 'hidden' });
    await page.keyboard.press('n');
    await eventually(() => word('TOOLS')).toBe('Launch');
    expect(await page.locator('.inspector').textContent()).toContain('X and Y are relative');
    await page.keyboard.press('Escape');
    await page.locator('.inspector').waitFor({ state: 'hidden' });
  });

  test("shows the bots' notes as text, from their cycle, at their place", async () => {
    const page = await openPlayer();
    const [{ cycle }] = replayNotes(replay);
    const notes = () => eventually(() => page.locator('.bot-note').allTextContents());
    await page.evaluate(`player.seek(${cycle - 1})`);
    await notes().toEqual([]);
    await page.evaluate(`player.seek(${cycle})`);
    await notes().toEqual([HOSTILE, 'at home', 'far above']);
    await page.locator('.team').nth(1).click();
    await rest(page);
    expect(await page.locator('.pinned').allTextContents()).toEqual(['at home']);
    const [screen, label] = [await boxOf(page, '.screen'), await boxOf(page, '.pinned')];
    const robotX = screen.x + (await findBlueRobot(page)).x;
    expect(Math.min(...[0, label.width].map((dx) => Math.abs(label.x + dx - robotX)))).toBeLessThan(
      12,
    );
    await press(page, 'The bots’ notes');
    await notes().toEqual([]);
  });

  test('fits a phone, and obeys fingers', async () => {
    const page = await openPlayer(PHONE);
    await page.locator('.team').nth(1).tap();
    await rest(page);
    await page.locator('.screen').tap({ position: await findBlueRobot(page) });
    await page.locator('.inspector').waitFor();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);

    const session = await page.context().newCDPSession(page);
    const { cx, cy: y } = await boxOf(page, '.screen');
    async function gesture(from: number[], to: number[]) {
      await rest(page);
      const before = await findBlueRobot(page);
      for (const [type, offsets] of [
        ['touchStart', from],
        ['touchMove', to],
        ['touchEnd', []],
      ] as const) {
        const touchPoints = offsets.map((offset, id) => ({ x: cx + offset, y, id }));
        await session.send('Input.dispatchTouchEvent', { type, touchPoints });
      }
      await rest(page);
      const after = await findBlueRobot(page);
      return { dx: after.x - before.x, dy: after.y - before.y };
    }
    expect(await gesture([0], [60])).toEqual({ dx: 60, dy: 0 });
    // A pinch zooms out, which brings the floor nearer to the middle.
    expect((await gesture([-100, 100], [-50, 50])).dy).toBeLessThan(-10);
  });

  test('refuses bad options, leaving nothing behind, and can be taken out', async () => {
    const page = await openPlayer();
    for (const [call, message] of [
      ['player.seek(8401)', 'cycle must be an integer from 0 to 8400'],
      ['player.extend({})', 'replay must be a replay'],
      ['mountPlayer(document.body, {})', 'replay must be a replay'],
      [
        'mountPlayer(document.body, replay, { speed: NaN })',
        'speed must be a number from 0.05 to 256',
      ],
      ['mountPlayer(document.body, replay, { playing: 1 })', 'playing must be true or false'],
    ]) {
      await expect(page.evaluate(call)).rejects.toThrow(message);
    }
    await page.evaluate('player.destroy()');
    expect(await page.locator('.player').count()).toBe(0);
  });
});
