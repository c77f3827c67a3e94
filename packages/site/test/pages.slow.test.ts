import { runExample } from '@private/testing';
import { eventually, PHONE, useChromium } from '@private/testing/browser';
import { describe, expect, it } from 'vitest';
import { pictureOf, press, textOf } from './page.ts';

const chromium = useChromium();

describe.skipIf(chromium.missing)('the pages', () => {
  it.each([
    '',
    'docs/',
    'docs/bubble-world/r42/',
    'maze/',
    'kafka/',
    'boa/',
    'r42/',
    'match/',
    'search/',
    'api/',
  ])('/%s fits a phone, and names its controls', async (address) => {
    const page = await chromium.open(address, PHONE);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      PHONE.viewport.width,
    );
    const outline = await page.locator('body').ariaSnapshot();
    expect(outline).toContain('heading');
    expect(
      outline.match(
        /- (?:button|link|textbox|combobox|slider|spinbutton|checkbox|radio)\b(?! ").*/g,
      ),
    ).toBeNull();
  });

  it.each(['maze/?mask=picture', 'r42/', 'match/?cycles=42'])(
    '/%s opens its file chooser from the keyboard',
    async (address) => {
      const choosers = [];
      const prepare = async (page) => page.on('filechooser', (chooser) => choosers.push(chooser));
      const page = await chromium.open(address, { prepare });
      await page.locator('#open').press('Enter');
      await eventually(() => choosers.length).toBe(1);
      await choosers[0].setFiles({ name: 'x.bin', mimeType: '', buffer: Buffer.alloc(9) });
      await eventually(() => textOf(page, '#notice')).toContain('“x.bin” cannot be opened');
    },
  );

  it('shows the keyboard focus on the folding headings of the API reference', async () => {
    const page = await chromium.open('api/');
    await press(page, 'Tab');
    const heading = page.locator('.col-content summary').first();
    await heading.focus();
    expect(await heading.evaluate((it) => getComputedStyle(it).outlineStyle)).not.toBe('none');
  });

  it('plays a match and the games on the home page, once asked to if motion is unwelcome', async () => {
    const page = await chromium.open('', { reducedMotion: 'reduce' });
    await eventually(() => textOf(page, '#match-caption')).toContain('cycle');
    const canvases = ['#match', '#maze', '#kafka', '#boa'];
    const stills = await Promise.all(canvases.map((canvas) => pictureOf(page, canvas)));
    await page.getByRole('button', { name: 'Play all' }).click();
    for (const [i, canvas] of canvases.entries()) {
      await page.$eval(canvas, (element) => element.scrollIntoView());
      await eventually(async () => (await pictureOf(page, canvas)) === stills[i]).toBe(false);
    }
  });

  it('shows a sample that prints what it says', async () => {
    const code = await textOf(await chromium.open('', { reducedMotion: 'reduce' }), '.sample code');
    expect(await runExample(code)).toEqual([code.split('// ').at(-1)]);
  });

  it('leads from the manual to the API reference, through its search, and back', async () => {
    const page = await chromium.open('docs/');
    await press(page, 'Tab');
    expect(await textOf(page, ':focus')).toBe('Skip to the content');
    await page.getByRole('link', { name: 'API', exact: true }).click();
    await page.waitForURL('**/api/');
    await page.click('#tsd-search-trigger');
    // The index loads in the background, and only what is typed after that is looked up.
    await eventually(async () => {
      await page.fill('#tsd-search-input', 'generateMaze');
      await page.waitForTimeout(400);
      return page.locator('#tsd-search-results a').count();
    }).toBeGreaterThan(0);
    await page.locator('#tsd-search-results a[href*="generateMaze.html"]').first().click();
    await page.getByRole('heading', { name: 'Function generateMaze' }).waitFor();
    await page.getByRole('link', { name: 'Mazes', exact: true }).click();
    await page.locator('#stage svg').waitFor();
  });
});
