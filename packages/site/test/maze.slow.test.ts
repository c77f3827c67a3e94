import { readFileSync } from 'node:fs';
import { runExample } from '@private/testing';
import { eventually, PHONE, useChromium } from '@private/testing/browser';
import { generateMaze, mazeToSvg, solveMaze } from '@retro/kafka-maze';
import { describe, expect, it } from 'vitest';
import { MASKS } from '../src/pages/maze/masks.ts';
import { ALGORITHMS, FIELDS } from '../src/pages/maze/options.ts';
import { makeRecipe } from '../src/pages/maze/recipe.ts';
import { parameterOf, press, swipe, textOf } from './page.ts';

const chromium = useChromium();
const DEFAULTS = Object.fromEntries(
  Object.entries(FIELDS).map(([name, it]) => [name, it.fallback]),
);

const svgMadeBy = async (code) => (await runExample(`${code}\nconsole.log('%s', svg);`))[0];
const shownSvg = (page) =>
  page.$eval('#stage svg', (svg) => new XMLSerializer().serializeToString(svg));

async function expectCodeToMakeThePicture(page) {
  expect(await svgMadeBy(await textOf(page, '#code'))).toBe(await shownSvg(page));
}

describe('the line of code', () => {
  it.each([
    ...Object.keys(ALGORITHMS).map((algorithm) => ({ algorithm, braid: 0.25, wrap: true })),
    ...Object.keys(MASKS).map((mask) => ({ mask, width: 40, colours: 'print' })),
    ...['', '007', '-5', '1e3', `it's "</script>\\\n`, 'a\\'].map((seed) => ({
      seed,
      solution: false,
    })),
    { algorithm: 'threeRules', wallChance: 0.9, solvable: false, style: 'blocks' },
    { kind: 'endless', x: -1e15, y: 1e15, wallChance: 0.5 },
  ])('makes the same picture for %j', async (options) => {
    const { code, svg } = makeRecipe({ ...DEFAULTS, ...options });
    expect(await svgMadeBy(code)).toBe(svg);
  });
});

describe.skipIf(chromium.missing)('the maze page', () => {
  it('draws each algorithm as the library does', async () => {
    const page = await chromium.open('maze/?seed=7&width=21&height=11');
    for (const [name, algorithm] of Object.entries(ALGORITHMS)) {
      await page.getByLabel('Algorithm').selectOption(name);
      const maze = generateMaze({
        seed: 7,
        width: 21,
        height: 11,
        algorithm,
      });
      expect(await shownSvg(page)).toBe(mazeToSvg(maze, { solution: true }));
      expect(await textOf(page, '#figures dd')).toBe(`${solveMaze(maze).length - 1}`);
    }
  });

  it('follows its options in the picture, the code, the download and the link', async () => {
    const page = await chromium.open('maze/', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const seen = new Set([await shownSvg(page)]);
    const changes = [
      () => page.getByLabel('Algorithm').selectOption('threeRules'),
      () => page.getByLabel('Seed').fill('été'),
      () => page.getByLabel('Height').fill('25'),
      () => page.getByLabel('Wrap round').check(),
      () => page.getByLabel('Show the solution').uncheck(),
      () => page.getByLabel('Wall chance').fill('0.8'),
      () => page.getByLabel('Always leave a way out').uncheck(),
      () => page.getByLabel('Braid').fill('0.5'),
      () => page.getByLabel('Shape').selectOption('oval'),
      () => page.getByLabel('Walls').selectOption('blocks'),
      () => page.getByLabel('Colours').selectOption('cpc'),
    ];
    for (const change of changes) {
      await change();
      seen.add(await shownSvg(page));
    }
    expect(seen.size).toBe(changes.length + 1);
    await expectCodeToMakeThePicture(page);

    const [file] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
    expect(readFileSync(await file.path(), 'utf8')).toBe(await shownSvg(page));
    await page.click('#copy');
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(
      await textOf(page, '#code'),
    );
    await eventually(() => parameterOf(page, 'colours')).toBe('cpc');
    await page.reload();
    expect(await shownSvg(page)).toBe([...seen].at(-1));
  });

  it('moves round the endless maze by mouse and keys', async () => {
    const page = await chromium.open('maze/?kind=endless&x=1000000000000');
    const cell = await page.$eval('#stage svg', (svg) => svg.getScreenCTM().a);
    await page.mouse.move(400, 300);
    await page.mouse.down();
    await page.mouse.move(400 - 7 * cell, 300 + 3 * cell, { steps: 3 });
    await page.mouse.up();
    await press(page, 'ArrowRight');
    await eventually(() => [parameterOf(page, 'x'), parameterOf(page, 'y')]).toEqual([
      '1000000000009',
      '-3',
    ]);
    await expectCodeToMakeThePicture(page);
  });

  it('moves round it by touch', async () => {
    const page = await chromium.open('maze/?kind=endless', PHONE);
    await swipe(page, '#stage', 0, -60);
    await eventually(() => Number(parameterOf(page, 'y'))).toBeGreaterThan(5);
  });

  it('names the bad values of a link, as text, and draws with the defaults', async () => {
    const markup = encodeURIComponent('<img src=x>');
    const page = await chromium.open(
      `maze/?width=1e9&height=NaN&braid=-1&algorithm=constructor&mask=${markup}&seed=${markup}`,
    );
    const notice = await textOf(page, '#notice');
    expect(notice.split('\n')).toHaveLength(5);
    expect(notice).toContain('width, “1e9”, was ignored: it must be a whole number from 5 to 400');
    expect(notice).toContain('<img src=x>');
    expect(await page.locator('main img').count()).toBe(0);
    expect(await shownSvg(page)).toBe(makeRecipe({ ...DEFAULTS, seed: '<img src=x>' }).svg);
  });

  it('explains a shape that leaves no room, and recovers', async () => {
    const page = await chromium.open('maze/?mask=diamond&width=7&height=5');
    expect(await textOf(page, '#stage')).toContain('No maze fits');
    await page.getByLabel('Shape').selectOption('none');
    await page.getByLabel('Height').fill('2');
    expect(await textOf(page, '#code')).toContain('width: 7, height: 5');
    expect(await page.locator('input:invalid').count()).toBe(1);
  });
});
