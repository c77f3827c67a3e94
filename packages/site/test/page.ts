import { readFileSync } from 'node:fs';

export const textOf = async (page, selector) => (await page.textContent(selector)).trim();

export const pictureOf = (page, selector) => page.$eval(selector, (canvas) => canvas.toDataURL());

export const look = async (page) => [
  await pictureOf(page, '#picture'),
  await textOf(page, '#figures'),
];

export const parameterOf = (page, name) => new URL(page.url()).searchParams.get(name);

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** A key of another layout, which Playwright's American keyboard does not have. */
export function pressForeign(page, key, code) {
  return page.dispatchEvent('#screen', 'keydown', { key, code });
}

/** One finger's stroke from the middle of an element. */
export async function swipe(page, selector, dx, dy) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const client = await page.context().newCDPSession(page);
  const at = (part) => [{ x: x + width / 2 + dx * part, y: y + height / 2 + dy * part }];
  await client.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  await client.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(1) });
  await client.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Counts, in `window.tunes`, the tunes that a page starts. */
export function listen(page) {
  return page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tunes = 0;
    OscillatorNode.prototype.start = function (...when) {
      window.tunes++;
      start.apply(this, when);
    };
  });
}

export const touchScreen = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

/** Whether all of an element is in the window, as it is scrolled now. */
export function isInSight(page, selector) {
  return page.locator(selector).evaluate((element) => {
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    return (
      height > 0 && top > -1 && left > -1 && bottom < innerHeight + 1 && right < innerWidth + 1
    );
  });
}

export function chooseFiles(page, files) {
  return page
    .locator('#file')
    .setInputFiles(
      Object.entries(files).map(([name, it]) => ({ name, mimeType: '', buffer: Buffer.from(it) })),
    );
}

export async function downloadBy(page, selector) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.click(selector)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export async function sourceOf(page) {
  await page.getByLabel('R42 source').waitFor();
  return `${(await downloadBy(page, '#download')).bytes}`;
}

export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

export async function copiedBy(page, selector) {
  await page.click(selector);
  await page.locator(`${selector}:text-is("Copied")`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

export function forbidStorage(page) {
  return page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  );
}

/** The page's clock then moves only when a test says so, however slow the machine is. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}
