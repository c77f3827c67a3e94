import { eventually, PHONE, useChromium } from '@private/testing/browser';
import { createBoa, stepBoa, suggestBoaMove } from '@retro/boa';
import { describe, expect, it } from 'vitest';
import { forbidStorage, listen, pictureOf, press, stopClock, swipe, textOf } from './page.ts';

const chromium = useChromium();
const START = createBoa({ seed: 1 });
const TICK_MS = 1000 / START.rules.ticksPerSecond;
const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: '4', right: '6' };

function open(query, { prepare, ...options } = {}) {
  return chromium.open(`boa/?seed=1${query}`, {
    ...options,
    async prepare(page) {
      await stopClock(page);
      await prepare?.(page);
    },
  });
}

const wait = (page, ticks) => page.clock.runFor(ticks * TICK_MS);
const figuresOf = (page) => page.locator('#figures b').allTextContents();

function crash(directions) {
  let boa = directions.reduce((before, direction) => stepBoa(before, direction), START);
  while (boa.status === 'playing') boa = stepBoa(boa);
  return boa;
}

async function expectCrash(page, directions) {
  await wait(page, START.width);
  expect(await textOf(page, '#dialog h2')).toBe('Into the wall!');
  expect((await figuresOf(page))[1]).toBe(`${crash(directions).time}`);
}

async function eatOnce(page) {
  await press(page, 'Enter');
  for (let boa = START; boa.score === 0; ) {
    const direction = suggestBoaMove(boa);
    if (boa === START || direction !== boa.direction) await press(page, KEYS[direction]);
    await wait(page, 1);
    boa = stepBoa(boa, direction);
  }
}

describe.skipIf(chromium.missing)('Le Boa', () => {
  it('eats, crashes, sounds, and keeps its record', async () => {
    const page = await open('', { prepare: listen });
    await eatOnce(page);
    await wait(page, START.width);
    expect(await textOf(page, '#dialog')).toMatch(/Into the wall!.* points.*A new record!/);
    expect(await page.evaluate(() => window.tunes)).toBe(3);
    await press(page, 'Enter');
    expect(await figuresOf(page)).toEqual(['0', '500', '10']);
    await page.reload();
    expect(await textOf(page, '#dialog-text')).toBe('Record 10');
  });

  it('drops the keys of the menu, and counts two turns made within a tick', async () => {
    const page = await open('');
    await press(page, 'ArrowDown', 'ArrowUp', 'Enter');
    await wait(page, 5);
    expect(await textOf(page, '#message')).toBe('Give a direction to start');
    await press(page, 'ArrowUp', 'ArrowLeft');
    await expectCrash(page, ['up', 'left']);
  });

  it('stands still when paused, and shows its grid', async () => {
    const page = await open('');
    await press(page, 'Enter', 'ArrowUp');
    await wait(page, 2);
    const picture = await pictureOf(page, '#picture');
    for (const key of ['P', 'g']) {
      await press(page, key);
      await wait(page, 5);
      expect((await figuresOf(page))[1]).toBe('498');
      expect((await pictureOf(page, '#picture')) === picture).toBe(key === 'P');
    }
    expect(await textOf(page, '#message')).toContain('1 wall');
  });

  it('offers the maze in French, where the autopilot scores but sets no record', async () => {
    const page = await open('&lang=fr');
    const arena = await pictureOf(page, '#picture');
    await press(page, '3', '4');
    await wait(page, 8);
    await eventually(() => page.url()).toContain('arena=maze&time=false');
    expect(await textOf(page, '#dialog')).toContain('dédale à l’élixir');
    expect((await pictureOf(page, '#picture')) === arena).toBe(false);
    await press(page, '1', 'a');
    await wait(page, 80);
    expect(await figuresOf(page)).toEqual([expect.stringMatching(/^[1-9]\d*0$/), '-', '0']);
  });

  it('keeps the record if the autopilot never moved, and says so if it did', async () => {
    const page = await open('');
    await press(page, 'Enter', 'a', 'a');
    await eatOnce(page);
    expect((await figuresOf(page))[2]).toBe('10');
    await press(page, 'a');
    await wait(page, 1);
    await press(page, 'a');
    expect(await textOf(page, '#message')).toBe('The autopilot has played: no record');
  });

  it('is steered by its pad and by a swipe on a phone', async () => {
    const page = await open('', PHONE);
    await page.getByRole('button', { name: 'Play' }).tap();
    await page.getByRole('button', { name: 'Down' }).tap();
    await wait(page, 2);
    await swipe(page, '#picture', -60, 0);
    await expectCrash(page, ['down', 'down', 'left']);
  });

  it('takes a gamepad for its joystick', async () => {
    const page = await open('');
    async function hold(axes, button) {
      await page.evaluate(
        ([axes, button]) => {
          const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === button }));
          navigator.getGamepads = () => [null, { axes, buttons }];
          dispatchEvent(new Event('gamepadconnected'));
        },
        [axes, button],
      );
      await page.clock.runFor(20);
    }
    await hold([0, 0], 0);
    await hold([0.2, -0.9]);
    await hold([0.1, 0.1], 14);
    await expectCrash(page, ['up', 'left']);
  });

  it('plays on, and says so, when storage is forbidden', async () => {
    const page = await open('', { prepare: forbidStorage });
    expect(await textOf(page, '#notice')).toContain('stores nothing');
    await eatOnce(page);
    expect((await figuresOf(page))[2]).toBe('10');
  });
});
