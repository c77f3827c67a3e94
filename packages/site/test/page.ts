export const textOf = async (page, selector) => (await page.textContent(selector)).trim();

export const pictureOf = (page, selector) => page.$eval(selector, (canvas) => canvas.toDataURL());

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
