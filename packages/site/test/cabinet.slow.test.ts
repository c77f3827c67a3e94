import { eventually, useChromium } from '@private/testing/browser';
import { KAFKA_QUESTIONS } from '@retro/kafka-maze/game';
import { describe, expect, it } from 'vitest';
import { isInSight, look, parameterOf, press, stopClock, textOf, touchScreen } from './page.ts';

const chromium = useChromium();
const KAFKA = 'kafka/?seed=1&answers=none&sound=false';
const BOA = 'boa/?seed=1&sound=false';

async function doubleTap(page, name) {
  const { x, y, height } = await page.getByRole('button', { name }).boundingBox();
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 30, y + height / 2);
  await page.clock.runFor(1000);
}

describe.skipIf(chromium.missing)('an unfinished game', () => {
  it('of Kafka is resumed, and no other starts without asking', async () => {
    const page = await chromium.open(KAFKA);
    await press(page, 'Enter', 'r', 'ArrowRight', 'd');
    const before = await look(page);
    await page.reload();
    expect([await look(page), await page.isVisible('#dialog')]).toEqual([before, false]);

    for (const leave of [
      () => page.click('#shuffle'),
      () => page.getByLabel('Seed').fill('other'),
      async () => {
        await page.getByRole('link', { name: 'All the rules' }).click();
        await page.getByLabel('Site').getByRole('link', { name: 'Kafka' }).click();
      },
    ]) {
      await leave();
      await page.getByRole('button', { name: 'Go on with it' }).click();
      expect([await look(page), await page.isVisible('#dialog')]).toEqual([before, false]);
      await eventually(() => parameterOf(page, 'seed')).toBe('1');
    }

    await page.click('#shuffle');
    await page.getByRole('button', { name: 'Start the new one' }).click();
    await page.reload();
    expect(await textOf(page, '#dialog')).toContain('Enter the maze');
  });

  it('of Boa comes back paused', async () => {
    const page = await chromium.open(BOA, { prepare: stopClock });
    await press(page, 'Enter', 'ArrowUp');
    await page.clock.runFor(400);
    const before = await look(page);
    await page.reload();
    await page.clock.runFor(5000);
    expect(await look(page)).toEqual(before);
    expect(await textOf(page, '#message')).toContain('Paused');
  });

  it.each(['{', '{"version":1,"options":{"seed":"1","answers":"none"},"json":"{}","turns":1}'])(
    'that is damaged gives way to a new one: %s',
    async (text) => {
      const spoil = (it) => localStorage.setItem('bubble-world-retro:kafka:unfinished', it);
      const page = await chromium.open('kafka/', {
        prepare: (it) => it.addInitScript(spoil, text),
      });
      expect(await textOf(page, '#dialog h2')).toBe('Kafka');
    },
  );
});

describe.skipIf(chromium.missing)('the controls of the games', () => {
  it('take a double tap, or a held key, for one', async () => {
    const page = await chromium.open('kafka/?seed=1', {
      ...touchScreen(390, 844),
      prepare: stopClock,
    });
    await doubleTap(page, 'Appear');
    await doubleTap(page, KAFKA_QUESTIONS[0].choices[1].en);
    expect(await textOf(page, '#dialog h2')).toBe('Question 2/4');
    for (const key of ['1', 'Enter']) {
      for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    }
    expect(await textOf(page, '#dialog h2')).toBe('Question 4/4');
    await press(page, '1', 'Enter');
    await doubleTap(page, 'Renounce');
    expect(await textOf(page, '#figures')).toContain('Maze 2');
    await doubleTap(page, 'Destroy');
    const kept = await page.evaluate(() => localStorage['bubble-world-retro:kafka:unfinished']);
    expect(JSON.parse(kept).turns).toBe(2);
  });

  it('pause Boa for the Language list, get their keys back, and keep the language', async () => {
    const page = await chromium.open(BOA, { prepare: stopClock });
    await press(page, 'Enter', 'ArrowUp');
    await page.clock.runFor(200);
    await page.getByLabel('Language').focus();
    await page.clock.runFor(5000);
    expect(await textOf(page, '#message')).toContain('Paused');
    await press(page, 'ArrowDown', 'ArrowLeft');
    expect([await page.inputValue('[name=lang]'), await textOf(page, '#message')]).toEqual([
      'en',
      '',
    ]);

    await page.getByLabel('Language').selectOption('fr');
    expect(await page.locator('#screen:focus').count()).toBe(1);
    await page.getByLabel('Site').getByRole('link', { name: 'Kafka' }).click();
    await eventually(() => textOf(page, '#dialog')).toContain('Comparaître');
  });

  it.each([
    [390, 664],
    [360, 640],
    [375, 553],
    [844, 340],
  ])('start in sight with the maze at %i × %i, and stay still', async (width, height) => {
    const page = await chromium.open(`${BOA}&lang=fr`, touchScreen(width, height));
    const parts = ['#screen', '.pad', '.actions'];
    for (const part of parts) expect(await isInSight(page, part), part).toBe(true);

    await page.goto(new URL('../kafka/?seed=1', page.url()).href);
    const places = new Set();
    for (const key of ['Enter', '1', '1', '1', '1', 'Enter', 'd', 'h', ...'rrrrrrrrrr']) {
      await press(page, key);
      places.add((await page.locator('.pad').boundingBox()).y);
    }
    expect(places.size).toBe(1);
    for (const part of [...parts, '#figures > :last-child'])
      expect(await isInSight(page, part), part).toBe(true);
    await page.click('#shuffle');
    expect(await isInSight(page, '#dialog')).toBe(true);
  });
});
