import { runExample } from '@private/testing';
import { eventually, PHONE, useChromium } from '@private/testing/browser';
import {
  generateDungeon,
  generateMaze,
  MAZE_ALGORITHMS,
  mazeFromJson,
  mazeFromPixels,
  mazeFromText,
  mazeToSvg,
  mazeToTiled,
  solveMaze,
  traceMaze,
} from '@retro/kafka-maze';
import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { MASKS } from '../src/pages/maze/masks.ts';
import { FIELDS } from '../src/pages/maze/options.ts';
import { makeRecipe } from '../src/pages/maze/recipe.ts';
import { defaultsOf } from '../src/shared/fields.ts';
import { chooseFiles, downloadBy, parameterOf, press, swipe, textOf } from './page.ts';

const chromium = useChromium();
const DEFAULTS = defaultsOf(FIELDS);

const svgMadeBy = async (code) => (await runExample(`${code}\nconsole.log('%s', svg);`))[0];
const shownSvg = (page) =>
  page.$eval('#stage svg', (svg) => new XMLSerializer().serializeToString(svg));

async function expectCodeToMakeThePicture(page) {
  expect(await svgMadeBy(await textOf(page, '#code'))).toBe(await shownSvg(page));
}

describe('the line of code', () => {
  it.each([
    ...Object.keys(MAZE_ALGORITHMS).map((algorithm) => ({ algorithm, braid: 0.25, wrap: true })),
    ...Object.keys(MASKS).map((mask) => ({ mask, width: 40, colours: 'print' })),
    ...['', '007', '-5', '1e3', `it's "</script>\\\n`, 'a\\'].map((seed) => ({
      seed,
      solution: false,
    })),
    { algorithm: 'threeRules', wallChance: 0.9, solvable: false, style: 'blocks' },
    { kind: 'endless', x: -1e15, y: 1e15, wallChance: 0.5 },
    { algorithm: 'threeRules', pockets: true },
    { kind: 'endless', x: -1e15, y: 1e15, ends: 'longest' },
    { mask: 'word', word: 'R42', wrap: true, ends: 'longest-outline', distance: true },
    { kind: 'dungeon', roomShare: 0.8, ends: 'corners' },
    { kind: 'cave', rock: 0.4, braid: 1 },
    ...['hex', 'triangle', 'polar', 'weave', 'square'].map((layout) => ({
      kind: 'layout',
      layout,
    })),
    { kind: 'layout', mask: 'word', word: 'Maze' },
    { kind: 'layout', layout: 'polar', mask: 'word', word: 'Maze' },
    { kind: 'layout', layout: 'triangle', mask: 'oval' },
    { kind: 'layout', floors: 2, ends: 'centre', algorithm: 'threeRules', colours: 'cpc' },
  ])('makes the same picture for %j', async (options) => {
    const { code, svg } = makeRecipe({ ...DEFAULTS, ...options });
    expect(await svgMadeBy(code)).toBe(svg);
  });
});

describe.skipIf(chromium.missing)('the maze page', () => {
  it('draws each algorithm as the library does', async () => {
    const page = await chromium.open('maze/?seed=7&width=21&height=11');
    for (const [name, algorithm] of Object.entries(MAZE_ALGORITHMS)) {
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
    await page.getByText('More options').click();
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
      () => page.getByLabel(/^Shape/).selectOption('oval'),
      () => page.getByLabel('Leave the outside blank').uncheck(),
      () => page.getByLabel('Shade by distance').check(),
      () => page.getByLabel('Walls').selectOption('blocks'),
      () => page.getByLabel('Colours').selectOption('cpc'),
    ];
    for (const change of changes) {
      await change();
      seen.add(await shownSvg(page));
    }
    expect(seen.size).toBe(changes.length + 1);
    await expectCodeToMakeThePicture(page);

    expect(`${(await downloadBy(page, '#download')).bytes}`).toBe(await shownSvg(page));
    await page.click('#copy');
    await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(
      await textOf(page, '#code'),
    );
    await eventually(() => parameterOf(page, 'colours')).toBe('cpc');
    await page.reload();
    expect(await shownSvg(page)).toBe([...seen].at(-1));
  });

  it('shows each kind, with only the controls that bear on it', async () => {
    const page = await chromium.open('maze/');
    const controls = () =>
      page
        .locator('.field:visible [name]')
        .evaluateAll((all) => all.map(({ name }) => name).join(' '));
    for (const [kind, names] of Object.entries({
      Layout: 'algorithm seed columns rows mask layout',
      Dungeon: 'algorithm seed width height roomShare',
      Cave: 'seed width height rock',
      Endless: 'algorithm seed width height x y',
      Maze: 'algorithm seed width height mask',
    })) {
      await page.getByRole('radio', { name: kind }).check();
      expect(await controls()).toBe(names);
      await expectCodeToMakeThePicture(page);
    }
  });

  it('gives files that the library reads back', async () => {
    const page = await chromium.open('maze/?kind=dungeon&seed=a/b');
    const save = (ending) => downloadBy(page, `[value="${ending}"]`);
    const dungeon = generateDungeon({
      seed: 'a/b',
      width: 61,
      height: 29,
      algorithm: MAZE_ALGORITHMS.wilson,
    });
    const { cells, start, exit } = dungeon;
    const text = await save('.txt');
    expect(text.name).toBe('dungeon-a-b.txt');
    for (const { maze } of [
      mazeFromText(`${text.bytes}`),
      mazeFromJson(`${(await save('.json')).bytes}`),
      mazeFromPixels(decode((await save('-cells.png')).bytes)),
    ])
      expect(maze).toMatchObject({ cells, start, exit });
    const files = unzipSync((await save('-tiled.zip')).bytes);
    const map = JSON.parse(strFromU8(files['maze.tmj']));
    expect(map).toEqual(mazeToTiled(dungeon, { autotile: true }));
    expect(decode(files[map.tilesets[0].image]).width).toBe(map.tilesets[0].imagewidth);
    const { width, data } = decode((await save('.png')).bytes);
    expect([width, new Set(data).size > 4]).toEqual([2400, true]);
  });

  it('takes its shape from a picture, and names a file that is none', async () => {
    const page = await chromium.open('maze/?mask=picture&width=41');
    expect(await textOf(page, '#stage')).toContain('choose a picture');
    await chooseFiles(page, { 'notes.png': 'hello' });
    await eventually(() => textOf(page, '#notice')).toContain('“notes.png” cannot be opened');
    const tall =
      '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"><path d="M9 9h20v40H9z"/></svg>';
    await page.setInputFiles('#file', {
      name: 'a.svg',
      mimeType: 'image/svg+xml',
      buffer: Buffer.from(tall),
    });
    await eventually(() => textOf(page, '#code')).toContain('maskFromPixels(imageData');
    const { maze } = mazeFromJson(`${(await downloadBy(page, '[value=".json"]')).bytes}`);
    expect(maze.height / maze.width).toBeCloseTo(2, 0);
  });

  it('builds and solves a maze step by step, both ways', async () => {
    const page = await chromium.open('maze/?width=21&height=11');
    const { first, steps, maze } = traceMaze({
      seed: 1,
      width: 21,
      height: 11,
      algorithm: MAZE_ALGORITHMS.wilson,
    });
    const cellsOfRed = (red) =>
      page.$eval(
        '#stage canvas',
        (canvas, wanted) => {
          const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
          return [...data].filter((_, i) => i % 4 === 0).map((it) => Number(it === wanted));
        },
        red,
      );
    await page.click('#build');
    await eventually(async () => Number(await page.inputValue('#film-step'))).toBeGreaterThan(0);
    for (const [step, grid] of [
      [steps.length, maze],
      [0, first],
    ]) {
      await page.fill('#film-step', `${step}`);
      expect(await cellsOfRed(0x1e)).toEqual([...grid.cells]);
    }
    await page.click('#solve');
    await page.press('#film-step', 'End');
    expect((await cellsOfRed(0xf2)).filter(Boolean)).toHaveLength(solveMaze(maze).length);
    await page.click('#film-close');
    expect(await shownSvg(page)).toBe(mazeToSvg(maze, { solution: true }));
  });

  it('uses no part of a width that it refuses', async () => {
    const page = await chromium.open('maze/');
    await page.getByLabel('Width', { exact: true }).selectText();
    await page.keyboard.type('500');
    expect(await textOf(page, '#code')).toContain('width: 61');
    expect(await textOf(page, '.refusal')).toBe(
      'It must be a whole number from 5 to 400, so it stays 61.',
    );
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
    const page = await chromium.open('maze/?mask=word&width=7&height=5');
    expect(await textOf(page, '#stage')).toContain('No maze fits');
    await page.getByLabel(/^Shape/).selectOption('none');
    await page.getByLabel('Height').fill('2');
    expect(await textOf(page, '#code')).toContain('width: 7, height: 5');
    expect(await page.locator('input:invalid').count()).toBe(1);
  });
});
