import { addressOf, goToCycle, readWords } from '@bw/debugger';
import { assemble, BUILT_IN_INCLUDES } from '@bw/r42-asm';
import { inspectWorld } from '@bw/server-core';
import { Material, materialAt } from '@bw/terrain';
import { eventually, useChromium } from '@private/testing/browser';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../src/pages/r42/examples.ts';
import { FILE, load } from '../src/pages/r42/program.ts';
import { STANDARD_MACROS } from '../src/shared/r42-syntax.ts';
import { isInSight, pictureOf, press, textOf, touchScreen } from './page.ts';

const chromium = useChromium();

const build = (source) => load(assemble(source, { file: FILE }));
const linkTo = (source) => `r42/#${new URLSearchParams({ source })}`;
const shownWord = (page, name) => textOf(page, `dt:text-is("${name}") + dd`);
const shownSource = async (page) => (await page.locator('.cm-line').allTextContents()).join('\n');

describe('the examples', () => {
  function finish(name) {
    const { session, problems } = build(EXAMPLES[name]);
    const end = goToCycle(session, session.lastCycle);
    expect([problems, end.death, end.lastReset]).toEqual([[], undefined, undefined]);
    return {
      world: end.world,
      read: (place) => readWords(end, addressOf(end, place).address, 1)[0],
    };
  }

  it('raid destroys the rival', () => {
    expect(inspectWorld(finish('raid').world).computers[1].health).toBe(0);
  });

  it('patrol goes to and fro', () => {
    expect(finish('patrol').read('laps')).toBeGreaterThan(10);
  });

  it('missiles gets through the wall unhurt', () => {
    const { read } = finish('missiles');
    expect(read('X')).toBeGreaterThanOrEqual(100);
    expect(read('HEALTH')).toBe(97);
  });

  it('mason thickens the wall', () => {
    expect(materialAt(finish('mason').world.terrain, 114, 70)).toBe(Material.Metal);
  });

  it('sum adds up its table', () => {
    expect(finish('sum').read('sum')).toBe(42);
  });
});

it('knows every macro of std.i', () => {
  const names = [...BUILT_IN_INCLUDES['std.i'].matchAll(/^\s*\.macro (\w+)/gm)].map(
    ([, name]) => name,
  );
  expect(STANDARD_MACROS.toSorted()).toEqual(names.filter((name) => !name.startsWith('_')).sort());
});

it.each([
  ['.include "std.i"\n\n  jlt 1, 2, nowhere', 3, 'nowhere'],
  ['KIT_TOOL_1 = 99', 1, 'KIT_TOOL_1'],
  ['.space 65500', 1, 'length'],
])('refuses %j on line %d', (source, line, cause) => {
  const { session, problems } = build(source);
  expect(session).toBeUndefined();
  expect(problems[0]).toMatchObject({ line, message: expect.stringContaining(cause) });
});

describe.skipIf(chromium.missing)('the R42 page', () => {
  it('shows an error as it is typed, runs once it is mended, and keeps the source in its link', async () => {
    const page = await chromium.open(linkTo('.include "ioram.i"\n'));
    await page.getByLabel('R42 source').click();
    await press(page, 'ControlOrMeta+End');
    await page.keyboard.insertText('move 7, (SPEEED)');
    await eventually(() => textOf(page, '#problems')).toMatch(/Line 2.*SPEEED.*SPEED/);
    expect(await textOf(page, '.cm-lintRange-error')).toBe('SPEEED');
    expect(await page.isDisabled('#step')).toBe(true);
    const colour = await page
      .locator('.cm-line span:text-is("move")')
      .evaluate((it) => getComputedStyle(it).color);
    expect(colour).toBe('rgb(255, 230, 59)');

    await press(page, 'ArrowLeft', 'ArrowLeft', 'Backspace');
    await page.click('#step');
    expect([await shownWord(page, 'SPEED'), await textOf(page, '#problems')]).toEqual(['7', '']);
    await page.click('#step');
    expect(await textOf(page, '#fate')).toContain('it ran off the program');

    await eventually(() => page.url()).toContain('%28SPEED%29');
    await page.locator('.skip').press('Enter');
    await eventually(() => page.url()).toContain('%28SPEED%29');
    await page.reload();
    expect(await shownSource(page)).toBe('.include "ioram.i"\nmove 7, (SPEED)');
  });

  it('steps both ways, with the present line and the words', async () => {
    const page = await chromium.open('r42/');
    const look = async () => [
      await textOf(page, '#cycle'),
      await textOf(page, '.present'),
      await shownWord(page, 'TOOL'),
    ];
    await page.locator('.present').waitFor();
    const start = await look();
    expect(start).toEqual(['0', expect.stringContaining('OBJ_HAMMER'), 'NONE']);
    expect(await shownWord(page, 'TOOLS')).toBe('HAMMER STUN');
    await page.click('#step');
    expect(await look()).toEqual(['1', expect.stringContaining('(ACTIVE)'), 'HAMMER']);
    await page.click('#back');
    expect(await look()).toEqual(start);
  });

  it('runs to a breakpoint, and goes anywhere on its timeline', async () => {
    const page = await chromium.open('r42/?speed=fastest');
    await page.getByLabel('Example').selectOption('patrol');
    expect(await shownWord(page, 'laps')).toBe('0');
    const picture = await pictureOf(page, '#close-up');
    await page.locator('.cm-lineNumbers :text-is("9")').click();
    await page.click('#run');
    await eventually(async () => [
      await textOf(page, '#run'),
      await shownWord(page, 'TOUCH'),
    ]).toEqual(['Run', 'METAL']);
    expect(await textOf(page, '.present')).toContain('turn:');
    expect((await pictureOf(page, '#close-up')) === picture).toBe(false);
    await page.getByLabel('Cycle').fill('42000');
    expect(await textOf(page, '#fate')).toBe('Time is up.');
    await page.click('#rewind');
    expect((await pictureOf(page, '#close-up')) === picture).toBe(true);
  });

  it('tells of a death, and keeps the text of a link as text', async () => {
    const page = await chromium.open(linkTo('move 0, (0FE08h) ; <img src=x>'));
    await page.click('#run');
    await eventually(() => textOf(page, '#fate')).toContain('destroyed by a 0 in its ALIVE word');
    expect(await shownSource(page)).toContain('<img src=x>');
    await page.click('#back');
    expect(await shownWord(page, 'ALIVE')).toBe('1');
  });

  it('refuses a link whose macros multiply, and then takes another program', async () => {
    const macros = Array.from(
      { length: 20 },
      (_, i) => `.macro m${i + 1}\n${`m${i}\n`.repeat(4)}.endm`,
    );
    const page = await chromium.open(linkTo(['.macro m0', '.endm', ...macros, 'm20'].join('\n')));
    await eventually(() => textOf(page, '#problems')).toContain(
      'with its macros and repetitions expanded',
    );
    await page.getByLabel('Example').selectOption('sum');
    await page.click('#step');
    expect(await shownWord(page, 'sum')).toBe('4');
  });

  it('says so when its assembler cannot be loaded, and tries again at the next edit', async () => {
    const prepare = (page) =>
      page.context().route('**/assembler-worker*', (it) => it.abort(), { times: 1 });
    const page = await chromium.open('r42/', { prepare, onFault() {} });
    await eventually(() => textOf(page, '#notice')).toContain('The assembler could not be loaded');
    await page.getByLabel('R42 source').press('Enter');
    await page.click('#step');
    expect(await page.isVisible('#notice')).toBe(false);
  });

  it('keeps to its content security policy through every kind of edit', async () => {
    const page = await chromium.open('r42/');
    await page.locator('.cm-line span:text-is("roll:")').dblclick();
    await press(page, 'x', 'Shift+ArrowDown', 'Shift+ArrowDown', 'y', 'Shift+End', 'Backspace');
    await press(page, 'Shift+ArrowDown', 'ControlOrMeta+x', 'ControlOrMeta+v', 'Enter');
    await page.keyboard.type('move 1, (SP');
    await press(page, 'Control+Space');
    await page.locator('.cm-tooltip-autocomplete').waitFor();
    await page.locator('.cm-lintRange-error').first().hover();
    await press(page, 'Escape', 'ControlOrMeta+a');
    const keyboard = await page.context().newCDPSession(page);
    await keyboard.send('Input.imeSetComposition', {
      text: '^',
      selectionStart: 1,
      selectionEnd: 1,
    });
    await page.keyboard.insertText('ê');
    await page.keyboard.type('tre:');
    expect(await shownSource(page)).toBe('être:');
  });

  it('brings an error into sight on a phone, and lists a warning without stopping', async () => {
    const page = await chromium.open(linkTo('mvoe 1, (2)'), touchScreen(360, 640));
    await page.locator('#problems .error').waitFor();
    expect(await isInSight(page, '#problems')).toBe(true);
    await page.getByLabel('R42 source').press('ControlOrMeta+a');
    await page.keyboard.insertText('.include "ioram.i"\nmove 0, (alive)');
    await page.locator('#problems .warning').waitFor();
    expect(await page.isEnabled('#fight')).toBe(true);
  });

  it('falls back on its example when a link is too long', async () => {
    const page = await chromium.open(linkTo('a'.repeat(20_001)));
    expect(await textOf(page, '#notice')).toContain('at most 20000 characters');
    expect(await shownSource(page)).toContain('Digs through the wall');
  });
});
