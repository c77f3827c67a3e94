import { eventually, useChromium } from '@private/testing/browser';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../src/pages/r42/examples.ts';
import {
  CLIPBOARD,
  chooseFiles,
  copiedBy,
  downloadBy,
  forbidStorage,
  press,
  sourceOf,
  stopClock,
  textOf,
} from './page.ts';

const chromium = useChromium();

const ownPrograms = (page) => page.locator('[label="Your programs"] option').allTextContents();

async function append(page, text) {
  await page.getByLabel('R42 source').click();
  await press(page, 'ControlOrMeta+End');
  await page.keyboard.insertText(text);
}

describe.skipIf(chromium.missing)('a program in the editor', () => {
  it('outlives a reload, another example, another page and a link', async () => {
    // The clock stands still, so the address never catches up with the typing.
    const page = await chromium.open('r42/', { prepare: stopClock, reducedMotion: 'reduce' });
    await append(page, '; one');
    await append(page, ' two');
    expect(page.url()).not.toContain('two');
    await page.reload();
    const mine = `${EXAMPLES.raid}; one two`;
    expect(await sourceOf(page)).toBe(mine);

    await page.getByLabel('Example').selectOption('raid');
    await append(page, '; another');
    await page.getByRole('link', { name: 'Manual' }).click();
    await page.getByLabel('Site').getByRole('link', { name: 'R42' }).click();
    expect(await sourceOf(page)).toBe(`${EXAMPLES.raid}; another`);

    await page.goto(new URL('?speed=real#source=nop+1', page.url()).href);
    await append(page, '2');
    expect(await ownPrograms(page)).toEqual(['my-program', 'my-raid', 'my-raid-2']);
    await page.getByLabel('Example').selectOption('my-raid');
    expect(await sourceOf(page)).toBe(mine);

    page.once('dialog', (dialog) => dialog.accept());
    await page.click('#delete');
    expect(await ownPrograms(page)).toEqual(['my-program', 'my-raid-2']);
  });

  it('is shared by a link, or as a file once it is too long for one', async () => {
    const page = await chromium.open('r42/?example=sum', CLIPBOARD);
    await append(page, '; é');
    const friend = await chromium.open(await copiedBy(page, '#share'));
    expect(await sourceOf(friend)).toBe(`${EXAMPLES.sum}; é`);

    const long = `${EXAMPLES.sum}; é${'x'.repeat(20_000)}`;
    await append(page, 'x'.repeat(20_000));
    await eventually(() => new URL(page.url()).hash).toBe('');
    await page.reload();
    await page.click('#share');
    expect(await textOf(page, '#notice')).toContain('A link holds 20,000 characters');
    const { name, bytes } = await downloadBy(page, '#download');
    await chooseFiles(friend, { [name]: bytes });
    await eventually(() => ownPrograms(friend)).toEqual(['my-sum']);
    expect(await sourceOf(friend)).toBe(long);
  });

  it('is not overwritten by another tab', async () => {
    const page = await chromium.open('r42/?example=sum');
    await append(page, ';');
    const other = await page.context().newPage();
    await other.goto(new URL('.', page.url()).href);
    await append(other, 'there');
    await append(page, 'here');
    expect(await ownPrograms(page)).toEqual(['my-sum', 'my-sum-2']);
    await page.getByLabel('Example').selectOption('my-sum');
    expect(await sourceOf(page)).toBe(`${EXAMPLES.sum};there`);
  });

  it('lasts as long as the page where storage is forbidden, which says so', async () => {
    const page = await chromium.open('r42/', { prepare: forbidStorage });
    await append(page, '; mine');
    expect(await textOf(page, '#keeping')).toContain('will not store it');
    await page.getByLabel('Example').selectOption('sum');
    await page.getByLabel('Example').selectOption('my-raid');
    expect(await sourceOf(page)).toBe(`${EXAMPLES.raid}; mine`);
  });
});
