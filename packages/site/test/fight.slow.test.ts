import { BOTS, programBot } from '@bw/bots';
import { assemble, encodeObject } from '@bw/r42-asm';
import { playMatch } from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { eventually, useChromium } from '@private/testing/browser';
import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../src/pages/r42/examples.ts';
import { packProgram } from '../src/shared/programs/packed.ts';
import { CLIPBOARD, chooseFiles, copiedBy, parameterOf, press, textOf } from './page.ts';

const chromium = useChromium();
const STILL = { reducedMotion: 'reduce' };
const SHORT = 'match/?bots=raider.idle&cycles=8400';
const ROLLER = '.include "ioram.i"\nKIT_ROBOTS = 2\nloop: move 9, (SPEED) ; roulé\njnz 1, loop\n';

const objectOf = (source) => assemble(source).object;
const showsHash = (page, hash) => eventually(() => textOf(page, '#hash')).toBe(hash);
const namesOf = (page) => page.locator('.team .name').allTextContents();

async function hashOf(players, cycles?) {
  const bots = players.map((player) => BOTS[player] ?? programBot(objectOf(player)));
  return (await playMatch({ terrain: generateTerrain({ seed: 1 }), bots, cycles })).replay.hash;
}

describe.skipIf(chromium.missing)("the visitor's program", () => {
  test('goes from the editor to beat idle, in a link that anyone can play, and on to the next bot', async () => {
    const page = await chromium.open('r42/', { ...STILL, ...CLIPBOARD });
    await page.getByLabel('R42 source').click();
    await press(page, 'ControlOrMeta+End');
    await page.keyboard.insertText('KIT_ROBOTS = 1');
    await page.click('#fight');
    const hash = await hashOf([`${EXAMPLES.raid}KIT_ROBOTS = 1`, 'idle']);
    await showsHash(page, hash);
    expect(await textOf(page, '#outcome')).toBe('my-raid wins with the last computer alive.');

    const stranger = await chromium.open(await copiedBy(page, '#share'), STILL);
    await showsHash(stranger, hash);
    await stranger.close();

    await page.getByRole('button', { name: 'Next: miner' }).click();
    await eventually(() => namesOf(page)).toEqual(['my-raid', 'miner']);
    await page.getByRole('link', { name: 'To the editor' }).click();
    await eventually(() => page.inputValue('#opponent')).toBe('miner');
    expect(await page.inputValue('#program')).toBe('own:my-raid');
  });

  test('takes a seat from a source, an object or the editor, and can be forked in', async () => {
    const prepare = (page) =>
      page.addInitScript(
        (it) => localStorage.setItem('bubble-world-retro:program:mine', it),
        ROLLER,
      );
    const page = await chromium.open(SHORT, { ...STILL, prepare });
    await page.locator('#setup').getByLabel('Player 0').selectOption('mine.s');
    await showsHash(page, await hashOf([ROLLER, 'idle'], 8400));

    const notepad = Buffer.from(`\ufeff${ROLLER.replaceAll('\n', '\r\n')}`, 'utf16le');
    await chooseFiles(page, {
      'Mon_robot v1.2.S': notepad,
      'idle.o': encodeObject(objectOf(EXAMPLES.raid)),
    });
    const hash = await hashOf([ROLLER, EXAMPLES.raid], 8400);
    await showsHash(page, hash);
    await eventually(() => parameterOf(page, 'bots')).toBe('Mon-robot-v1-2.idle-2');
    await eventually(() => page.url()).toContain('&idle-2=');

    await page.locator('#fork').getByLabel('Player 1').selectOption('mine');
    await page.click('#fork-button');
    await eventually(() => page.url()).toContain('#mine=');
    await page.reload();
    await showsHash(page, await hashOf([ROLLER, ROLLER], 8400));
    await page.click('#unfork');
    await showsHash(page, hash);
  });

  test('is refused with its cause, and the match stays', async () => {
    const page = await chromium.open(SHORT, STILL);
    await page.locator('#hash:not(:empty)').waitFor();
    for (const [files, message] of [
      [{ 'a.s': '\nmvoe 1, (2)' }, /^“a.s” cannot be opened: on line 2, .*mvoe/],
      [{ 'b.s': 'KIT_ROBOTS = 0' }, /^“b.s” cannot be opened: KIT_ROBOTS must be/],
      [{ 'c.o': ROLLER }, /^“c.o” cannot be opened: /],
      [{ 'd.s': ROLLER, 'e.bwr': '' }, /one replay at a time/],
    ]) {
      await chooseFiles(page, files);
      await eventually(() => textOf(page, '#notice')).toMatch(message);
    }
    expect(await namesOf(page)).toEqual(['raider', 'idle']);

    const cut = packProgram(objectOf(ROLLER)).slice(0, -4);
    await page.goto(new URL(`?bots=cut.idle#cut=${cut}`, page.url()).href);
    await eventually(() => textOf(page, '#notice')).toContain('program “cut” is damaged');
  });
});
