// What a visitor chose, typed or won is not lost or swapped unseen.
import { BOTS } from '@bw/bots';
import { assemble } from '@bw/r42-asm';
import { encodeReplay, playMatch } from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { runExample } from '@private/testing';
import { eventually, useChromium } from '@private/testing/browser';
import { generateMaze, placeEnds, traceMaze } from '@retro/kafka-maze';
import { describe, expect, it } from 'vitest';
import { createFilm, Shade } from '../src/pages/maze/film.ts';
import { FIELDS } from '../src/pages/maze/options.ts';
import { makeRecipe } from '../src/pages/maze/recipe.ts';
import { defaultsOf, integerField } from '../src/shared/fields.ts';
import { packProgram } from '../src/shared/programs/packed.ts';
import {
  CLIPBOARD,
  chooseFiles,
  copiedBy,
  isInSight,
  look,
  parameterOf,
  press,
  sourceOf,
  stopClock,
  textOf,
  touchScreen,
} from './page.ts';

const chromium = useChromium();
const STILL = { reducedMotion: 'reduce' };
const terrain = generateTerrain({ seed: 7, style: 'flat' });
const MATCH = 'match/?seed=7&style=flat&cycles=12600';

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

async function forkAt(page, cycle) {
  await eventually(() => page.getByLabel('Timeline').getAttribute('max')).toBe('12600');
  await page.getByLabel('Timeline').fill(`${cycle}`);
  await eventually(() => textOf(page, '.cycle')).toBe(`cycle ${cycle.toLocaleString('en')}`);
  await page.click('#fork-button');
  await eventually(() => textOf(page, '#origin')).toContain(`cycle ${cycle.toLocaleString('en')}`);
}

describe.skipIf(chromium.missing)('a game', () => {
  const deaf = (page) =>
    page.addInitScript(() => addEventListener('storage', (it) => it.stopImmediatePropagation()));

  it.each([
    ['hears of it', undefined],
    ['was asleep', deaf],
  ])('of Kafka that went on in another tab is kept, when the first %s', async (_, prepare) => {
    const page = await chromium.open('kafka/?seed=1&answers=none', { prepare });
    await press(page, 'Enter', 'r');
    const other = await secondTab(page);
    await press(other, 'r', 'ArrowRight', 'd');
    const newer = await look(other);
    if (prepare) await press(page, 'r');
    await eventually(() => look(page)).toEqual(newer);
    await other.reload();
    expect(await look(other)).toEqual(newer);
  });

  it('of Boa that went on in another tab is kept', async () => {
    const page = await chromium.open('boa/?seed=1', { prepare: stopClock });
    await press(page, 'Enter', 'ArrowUp');
    await page.clock.runFor(300);
    await press(page, 'p');
    const older = await look(page);
    const other = await secondTab(page);
    await press(other, 'ArrowLeft');
    await other.clock.runFor(400);
    const newer = await look(other);
    expect(newer).not.toEqual(older);
    await eventually(() => look(page)).toEqual(newer);
  });

  it('of Boa is not ended by the menu without a question', async () => {
    const page = await chromium.open('boa/?seed=1', { prepare: stopClock });
    await press(page, 'Enter', 'ArrowUp');
    await page.clock.runFor(400);
    const before = await look(page);
    await press(page, 'm');
    await page.clock.runFor(5000);
    await button(page, 'Go on with it').click();
    expect([await look(page), await page.isVisible('#dialog')]).toEqual([before, false]);
    await page.click('#menu');
    await page.clock.runFor(1000);
    await button(page, 'Start the new one').click();
    expect(await textOf(page, '#dialog h2')).toBe('Le Boa');
  });

  it('of Kafka keeps its first answers through a reload', async () => {
    const page = await chromium.open('kafka/?seed=1');
    await press(page, '1', '2', '3');
    const question = await textOf(page, '#dialog');
    await eventually(() => parameterOf(page, 'answers')).toBe('23');
    await page.reload();
    expect(await textOf(page, '#dialog')).toBe(question);
  });
});

describe.skipIf(chromium.missing)('between the editor and a match', () => {
  it('the program, the map and the seed are kept', async () => {
    const page = await chromium.open('r42/', STILL);
    await page.getByLabel('R42 source').click();
    await page.keyboard.insertText('; mine\n');
    await page.goto(new URL('?speed=real#source=nop+7', page.url()).href);
    await page.click('#fight');
    await page.getByLabel('Map').first().selectOption('flat');
    await page.getByLabel('Seed', { exact: true }).fill('42');
    await eventually(() => parameterOf(page, 'seed')).toBe('42');
    await page.getByRole('link', { name: 'To the editor' }).click();
    expect(await sourceOf(page)).toBe('nop 7');
    await page.click('#fight');
    await page.waitForURL('**/match/**');
    expect([parameterOf(page, 'style'), parameterOf(page, 'seed')]).toEqual(['flat', '42']);
  });

  it("a friend's program, which has no source, opens disassembled", async () => {
    const { object } = assemble('KIT_ROBOTS = 2\nnop 7');
    const page = await chromium.open(`${MATCH}&bots=pal.idle#pal=${packProgram(object)}`, STILL);
    await page.getByRole('link', { name: 'To the editor' }).click();
    expect(packProgram(assemble(await sourceOf(page)).object)).toBe(packProgram(object));
  });
});

describe.skipIf(chromium.missing)('the editor', () => {
  it('links to an example by its name', async () => {
    const page = await chromium.open('r42/', { ...STILL, ...CLIPBOARD });
    expect(new URL(await copiedBy(page, '#share')).search).toBe('?example=raid');
  });

  it('marks a kit that cannot play, and takes Tab until Escape', async () => {
    const page = await chromium.open('r42/#source=nop+1%0AKIT_ROBOTS+=+0%0A', STILL);
    await eventually(() => textOf(page, '#problems')).toMatch(/^Line 2 KIT_ROBOTS must be/);
    await page.getByLabel('R42 source').click();
    await press(page, 'ControlOrMeta+End', 'Tab', ';', 'Escape', 'Tab', ';');
    expect(await sourceOf(page)).toBe('nop 1\nKIT_ROBOTS = 0\n\t;');
  });
});

describe.skipIf(chromium.missing)('the match page', () => {
  it('forks, and forks again, into the same match when the bots stay', async () => {
    const { replay } = await playMatch({
      terrain,
      bots: [BOTS.raider, BOTS.guard],
      cycles: 12_600,
    });
    const page = await chromium.open(`${MATCH}&bots=raider.guard`, STILL);
    for (const cycle of [3000, 7001]) {
      await forkAt(page, cycle);
      await eventually(() => textOf(page, '#hash')).toBe(replay.hash);
    }
    expect(await page.isVisible('#departures')).toBe(false);
  });

  it('tells of a crash, of a bot that it lacks, and of one that starts afresh', async () => {
    const crasher = async (computer) => {
      await computer.readGameInfo();
      throw new Error('oops');
    };
    const names = ['mystery', 'guard'];
    const { replay } = await playMatch({
      terrain,
      bots: [crasher, BOTS.raider],
      cycles: 12_600,
      names,
    });
    const page = await chromium.open('match/?cycles=42', STILL);
    await chooseFiles(page, { 'm.bwr': encodeReplay(replay) });
    await eventually(() => textOf(page, '#departures')).toBe(
      '“mystery” crashed or left: it is silent after cycle 42.',
    );
    expect(await textOf(page, '#stand-ins')).toContain('lacks “mystery”');
    await forkAt(page, 4200);
    await eventually(() => textOf(page, '#departures')).toContain('“guard” starts afresh');
  });

  it.each([
    [844, 390],
    [667, 375],
  ])('is watchable on a phone of %i by %i, and names the players at the end', async (...size) => {
    const page = await chromium.open(MATCH, { ...STILL, ...touchScreen(...size) });
    await eventually(() => page.getByLabel('Timeline').getAttribute('max')).toBe('12600');
    expect((await page.locator('.stage').boundingBox()).height).toBeGreaterThan(260);
    expect(await isInSight(page, '.stage')).toBe(true);
    await page.getByLabel('Timeline').fill('12600');
    await eventually(async () =>
      (await page.locator('.ranking .name').allTextContents()).sort(),
    ).toEqual(['blaster', 'raider']);
  });
});

describe('the maze page', () => {
  it('ends a film on the maze that it showed', () => {
    const shown = placeEnds(generateMaze({ seed: 1 }), 'top-bottom');
    const { first, steps } = traceMaze({ seed: 1 });
    const film = createFilm(first, steps, shown);
    expect(film.frame(film.length).map((shade) => +(shade === Shade.Wall))).toEqual(shown.cells);
  });

  it('takes typed apostrophes and hearts, and refuses a dot in a whole number', () => {
    const svgOf = (word) => makeRecipe({ ...defaultsOf(FIELDS), mask: 'word', word }).svg;
    expect([svgOf('l’été'), svgOf('I ❤️ U')]).toEqual([svgOf("L'ETE"), svgOf('I ♥ U')]);
    expect(['84.000', '84,000'].map(integerField(1, 1, 1e6).parse)).toEqual([undefined, 84_000]);
  });

  it('says what the code for a picture needs', async () => {
    const picture = {
      width: 9,
      height: 9,
      data: new Uint8Array(324).map((_, i) => (i % 4 === 3 && i % 36 > 8) * 255),
    };
    for (const kind of ['bounded', 'layout']) {
      const { code, svg } = makeRecipe({ ...defaultsOf(FIELDS), kind, mask: 'picture' }, picture);
      expect(code).toContain('// Supply imageData');
      const supplied = `const imageData = { width: 9, height: 9, data: Uint8Array.of(${picture.data}) };`;
      expect(await runExample(`${supplied}\n${code}\nconsole.log('%s', svg);`)).toEqual([svg]);
    }
  });

  it.skipIf(chromium.missing)(
    'offers what works, drops an old error, and prints the maze',
    async () => {
      const page = await chromium.open('maze/?algorithm=eller');
      await page.getByLabel('Width', { exact: true }).fill('1');
      await page.locator('.refusal').waitFor();
      await page.getByLabel('Layout').check();
      expect(await page.locator('.refusal').count()).toBe(0);
      expect(await page.inputValue('#algorithm')).toBe('wilson');
      expect(await page.locator('#algorithm [value="eller"]').isDisabled()).toBe(true);
      await page.getByLabel('Maze', { exact: true }).check();
      await page.click('#build');
      await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
      expect(await page.locator('#stage svg').count()).toBe(1);
    },
  );
});
