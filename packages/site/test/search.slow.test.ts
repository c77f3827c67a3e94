import { eventually, useChromium } from '@private/testing/browser';
import { describe, expect, it } from 'vitest';
import { parameterOf, textOf } from './page.ts';

const chromium = useChromium();

describe.skipIf(chromium.missing)('the search', () => {
  it('leads from a page of the manual to a section of another', async () => {
    const page = await chromium.open('docs/games/kafka/');
    await page.getByRole('searchbox').fill('KIT_ROBOTS');
    await page.keyboard.press('Enter');
    await page.locator('#results a[href*="docs/bubble-world/bots/#"]').first().click();
    await page.waitForURL('**/docs/bubble-world/bots/#*');
    expect(await page.locator(':target').count()).toBe(1);
  });

  it('covers the API reference, as one types, and keeps a query as text', async () => {
    const page = await chromium.open('search/');
    await page.getByRole('searchbox').fill('<img src=x> qqzzqq');
    await eventually(() => textOf(page, '#count')).toContain('for “<img src=x> qqzzqq”.');
    expect(await page.locator('main img').count()).toBe(0);
    await page.getByRole('searchbox').fill('"acid kafka boa"');
    await eventually(() => textOf(page, '#count')).toMatch(/^No results/);
    await page.getByRole('searchbox').fill('describeOutcome');
    await eventually(() => parameterOf(page, 'q')).toBe('describeOutcome');
    await page.locator('#results h2 a[href$="describeOutcome.html"]').click();
    await page.getByRole('heading', { name: 'Function describeOutcome' }).waitFor();
  });
});
